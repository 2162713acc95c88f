import Type from "typebox";
import { remove } from "../../../engine/procedure/index.ts";
import {
  conflict,
  defineAction,
  invalid,
  line,
  Reason,
  reference,
  type Situation,
  type WriteContext,
} from "../../../runtime/index.ts";
import { bestiary } from "../../bestiary/index.ts";
import {
  didSomething,
  ReversalInput,
  reverseChanges,
  standingChanges,
} from "../../characters/index.ts";
import { type LoadedEncounter, requireActor, unacknowledged, whyNot } from "../encounter.ts";
import { addActor, clearAcknowledgements, enterLate, redraft } from "../entering.ts";
import { checkedInput, joinFormOf } from "../forms.ts";
import { Fates, windUp, writeBack } from "../leaving.ts";
import { tellPlayers } from "../notices.ts";
import { Referee } from "../referee.ts";
import { playersOf } from "../rights.ts";
import { forgetSteps, NOTHING_TO_VOID, takeBackStep } from "../steps.ts";
import { about } from "../topics.ts";
import { encounters } from "../views/encounters.ts";
import { withdrawActor } from "./joining.ts";

const ActorId = line("Actor");

export const MANAGER = {
  resource: encounters,
  permission: "encounters.manage",
  interested: playersOf,
  ...about(),
  blockedBy: ({ subject }: Situation<LoadedEncounter>) => whyNot(subject, "draft", "active"),
} as const;

export async function asManager(
  context: WriteContext & { subject: LoadedEncounter },
): Promise<Referee> {
  const referee = await Referee.of(context, context.subject);
  referee.asManager = true;
  return referee;
}

function placement(referee: Referee, fields: Record<string, unknown>): object {
  return checkedInput(joinFormOf(referee.context, referee.encounter, "manager_form"), fields);
}

/** "Zombie", or "Zombie 2" where the name is taken or there are several. */
function freeName({ roster }: LoadedEncounter, name: string, numbered: boolean): string {
  const taken = new Set(
    roster.filter(({ status }) => status !== "withdrawn").map((actor) => actor.name),
  );
  if (!numbered && !taken.has(name)) return name;
  let number = taken.has(name) ? 2 : 1;
  while (taken.has(`${name} ${number}`)) number += 1;
  return `${name} ${number}`;
}

const addNpcs = defineAction({
  ...MANAGER,
  ...about("tool add_npcs"),
  name: "add_npcs",
  label: "Add NPCs",
  description: "Players see their names and what happens to them, and none of their numbers.",
  preview: "never",
  input: Type.Object(
    {
      stat_block_id: reference("Stat block", "bestiary"),
      count: Type.Optional(
        Type.Integer({ title: "How many", minimum: 1, maximum: 20, default: 1 }),
      ),
      name: Type.Optional(line("Name that players see", 80)),
      reason: Type.Optional(Reason),
    },
    { additionalProperties: true },
  ),
  async run(context) {
    const { subject } = context;
    const { stat_block_id, count = 1, name: alias, reason, ...fields } = context.input;
    const [block] = await bestiary.find(context, [stat_block_id]);
    if (block?.game !== subject.game)
      throw invalid({ stat_block_id: "This game has no such stat block." });
    const isLate = subject.status === "active";
    if (isLate && !reason) throw invalid({ reason: "Give a reason for the audit log." });

    const referee = await asManager(context);
    const input = JSON.stringify(placement(referee, fields));
    referee.touched.push("tool add_npcs");
    for (let made = 0; made < count; made++) {
      const name = freeName(subject, alias?.trim() ?? block.name, count > 1);
      const copy = { stat_block_id, npc_name: name, npc_sheet: block.sheet };
      const actor = await addActor(referee, { ...copy, name, owner_id: null, input, status: "in" });
      if (isLate) await enterLate(referee, actor);
      else referee.note("roster", [{ actor_id: actor.id }, " joins."]);
    }
    if (isLate) {
      await forgetSteps(referee);
    } else {
      await redraft(referee);
      await clearAcknowledgements(referee);
    }
    await referee.save();
  },
});

const place = defineAction({
  ...MANAGER,
  ...about("roster"),
  name: "place",
  label: "Change its placement",
  description: "Changes what an actor joined with. What you leave empty stays as it is.",
  input: Type.Object({ actor_id: ActorId, reason: Reason }, { additionalProperties: true }),
  async run(context) {
    const { subject } = context;
    const { actor_id, reason: _reason, ...fields } = context.input;
    const isDraft = subject.status === "draft";
    const actor = requireActor(subject, actor_id, isDraft ? "in" : "waiting");
    const referee = await asManager(context);
    const input = JSON.stringify({ ...JSON.parse(actor.input), ...placement(referee, fields) });
    await referee.updateActors([actor], { input });
    referee.note("roster", [{ actor_id }, " is placed anew."]);
    if (isDraft) {
      await redraft(referee);
      await clearAcknowledgements(referee);
    } else {
      await referee.updateActors([actor], { acknowledged: 0 });
    }
    await referee.save();
  },
});

const admit = defineAction({
  ...MANAGER,
  ...about("roster"),
  name: "admit",
  label: "Admit",
  description: "Lets a latecomer in, with its sheet as it stands now.",
  preview: "never",
  input: Type.Object({ actor_id: ActorId, reason: Reason }),
  blockedBy: ({ subject }) => whyNot(subject, "active"),
  async run(context) {
    const { subject, input } = context;
    const actor = requireActor(subject, input.actor_id, "waiting");
    if (unacknowledged(subject, [actor]).length > 0) {
      throw conflict(`${actor.name}'s owner has yet to acknowledge the risk.`);
    }
    const referee = await asManager(context);
    await enterLate(referee, actor);
    await forgetSteps(referee);
    await tellPlayers(context, subject, "has let your character in.", [actor]);
    await referee.save();
  },
});

const removeActor = defineAction({
  ...MANAGER,
  ...about("play"),
  name: "remove_actor",
  label: "Remove",
  description:
    "Takes an actor out, and writes its results to its sheet, including any round that is already rolled.",
  tone: "danger",
  input: Type.Object({ actor_id: ActorId, reason: Reason, fates: Fates }),
  async run(context) {
    const { subject, input } = context;
    const actor = requireActor(subject, input.actor_id, "waiting", "in");
    const referee = await asManager(context);
    windUp(referee, [actor], input.fates);
    if (subject.status === "draft" || actor.status === "waiting") {
      await withdrawActor(referee, actor);
    } else {
      await writeBack(referee, [actor]);
      await referee.updateActors([actor], { status: "removed" });
      referee.note("roster", [{ actor_id: actor.id }, " leaves the encounter."]);
      referee.play((state, play) => remove(state, actor.id, play));
      await forgetSteps(referee);
    }
    await tellPlayers(context, subject, "goes on without your character.", [actor]);
    await referee.save();
  },
});

const voidAction = defineAction({
  ...MANAGER,
  ...about("play"),
  name: "void",
  label: "Void the latest action",
  description:
    "It stays in the log, struck out, and its dice stay spent. Everyone can read your reason.",
  tone: "danger",
  input: Type.Object({ reason: Reason }),
  blockedBy: ({ subject }) =>
    whyNot(subject, "active") ?? (subject.voidable_step === null ? NOTHING_TO_VOID : null),
  async run(context) {
    const referee = await asManager(context);
    const step = await takeBackStep(referee);
    const reason = { text: context.input.reason, author: context.viewer.id };
    referee.note("void", ["The latest action is ", { strong: "voided" }, ": ", reason], {
      voids_step: step,
    });
    await referee.save();
  },
});

const undoWriteBack = defineAction({
  ...MANAGER,
  name: "undo_write_back",
  label: "Undo the write-back",
  description: "Takes what this encounter did off the sheets, deaths included. The log stays.",
  permission: "characters.correct",
  preview: "first",
  tone: "danger",
  input: Type.Object({
    character_id: Type.Optional(reference("Only for this character", "characters")),
    ...ReversalInput.properties,
  }),
  blockedBy: ({ subject }) => whyNothingToUndo(subject),
  async run(context) {
    const { subject, input } = context;
    const written = await standingChanges(context.tx, {
      source: { resource: "encounters", id: subject.id },
    });
    const changes = written.filter(
      (change) =>
        didSomething(change) && [undefined, change.character_id].includes(input.character_id),
    );
    if (changes.length === 0)
      throw invalid({ character_id: "This encounter has left nothing on that sheet." });
    await reverseChanges(context, changes, input);
  },
});

function whyNothingToUndo({ status, roster }: LoadedEncounter): string | null {
  if (status !== "completed") return "This encounter has not ended.";
  return roster.some(({ written_back }) => written_back)
    ? null
    : "It has left nothing on any sheet.";
}

export const managingActions = [addNpcs, place, admit, removeActor, voidAction, undoWriteBack];
