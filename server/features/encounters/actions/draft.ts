import Type from "typebox";
import { staysWithin } from "../../../engine/encounters/index.ts";
import * as procedure from "../../../engine/procedure/index.ts";
import {
  can,
  conflict,
  defineAction,
  line,
  paragraph,
  refuseAtLimit,
  type Situation,
  sha256,
  type Viewer,
  type WriteContext,
} from "../../../runtime/index.ts";
import { nameKey } from "../../../store/index.ts";
import { characterGameOf, gameOf } from "../../games/index.ts";
import { keepCheckReads } from "../check-reads.ts";
import {
  addEncounter,
  chosenRisk,
  enteredBySignUp,
  eventOf,
  refuseLapsedEvent,
} from "../drafting.ts";
import {
  aboutEncounter,
  actorsWith,
  isRunByStaff,
  type LoadedEncounter,
  unacknowledged,
  whyNot,
} from "../encounter.ts";
import { clearAcknowledgements, engage, redraft } from "../entering.ts";
import { tellPlayers } from "../notices.ts";
import { Referee } from "../referee.ts";
import { manages, organizes, ownActors } from "../rights.ts";
import { about } from "../topics.ts";
import { encounters } from "../views/encounters.ts";

const Name = line("Name");
const Description = Type.Optional(paragraph("Description", 2000));

const ORGANIZER = {
  resource: encounters,
  permission: "signed_in",
  offeredTo: ({ subject, viewer }: Situation<LoadedEncounter>) => organizes(subject, viewer),
  blockedBy: ({ subject }: Situation<LoadedEncounter>) => whyNot(subject, "draft"),
} as const;

async function refuseTooMany({ tx, rules, viewer }: WriteContext): Promise<void> {
  const { open } = await tx
    .selectFrom("encounters")
    .select((eb) => eb.fn.countAll<number>().as("open"))
    .where("created_by", "=", viewer.id)
    .where("status", "in", ["draft", "active"])
    .executeTakeFirstOrThrow();
  refuseAtLimit(
    rules,
    "open_encounters",
    open,
    (most) =>
      `The most encounters that you may have open at once is ${most}. Cancel a draft, or finish one that is running.`,
  );
}

const create = defineAction({
  resource: encounters,
  subject: "none",
  name: "create",
  label: "New encounter",
  description: "It begins as a draft, which characters join.",
  permission: "encounters.create",
  input: Type.Object({
    game: line("Game"),
    name: Name,
    risk: Type.Optional(line("Risk")),
    description: Description,
  }),
  async run(context) {
    const { input, rules, viewer } = context;
    const game = characterGameOf(rules, input.game);
    const isStaff = can(viewer, "encounters.manage");
    const risk = chosenRisk(game, input.risk, { isStaff });
    if (!isStaff) await refuseTooMany(context);
    const { name, description } = input;
    return { id: await addEncounter(context, { game, risk, name, description }) };
  },
});

const update = defineAction({
  ...ORGANIZER,
  name: "update",
  label: "Edit",
  description: "Changes the name and description.",
  input: Type.Object({ name: Type.Optional(Name), description: Description }),
  mechanics: ["game", "risk", "event_id", "status", "round", "current_actor_id"],
  blockedBy: () => null,
  async run({ subject, input, viewer, tx, record }) {
    const { description = subject.description } = input;
    const name = input.name?.trim() ?? subject.name;
    if (name === subject.name && description === subject.description) return;
    const changes = { name, name_key: nameKey(name), description, written_by: viewer.id };
    await tx.updateTable("encounters").set(changes).where("id", "=", subject.id).execute();
    for (const [label, before, after] of [
      ["Name", subject.name, name],
      ["Description", subject.description, description],
    ] as const) {
      if (before === after) continue;
      // Two lines, since each text is erased with its own author.
      record(aboutEncounter(subject), {
        label: `${label} before`,
        before,
        personal: subject.written_by,
      });
      record(aboutEncounter(subject), { label, after, personal: viewer.id });
    }
  },
});

const setRisk = defineAction({
  ...ORGANIZER,
  ...about(),
  name: "set_risk",
  label: "Change the risk",
  description: "Everyone who has acknowledged the risk must do so again.",
  input: Type.Object({ risk: line("Risk") }),
  async run(context) {
    const { subject, input, viewer } = context;
    const opener = { isStaff: manages(subject, viewer), event: await eventOf(context, subject) };
    const risk = chosenRisk(gameOf(context.rules, subject.game), input.risk, opener);
    if (risk.id === subject.risk) throw conflict(`The risk is already ${risk.label}.`);
    const referee = await Referee.of(context, subject);
    const unasked = staysWithin(risk, subject.setting.risk) ? [] : enteredBySignUp(subject);
    await referee.updateActors(unasked, { status: "invited", acknowledged: 0 });
    subject.risk = risk.id;
    await redraft(referee);
    referee.note("risk", ["The risk is now ", { strong: risk.label }, "."]);
    await clearAcknowledgements(referee);
    await tellPlayers(context, subject, `is now at ${risk.label} risk.`);
    for (const { id } of unasked) referee.note("roster", [{ actor_id: id }, " is asked again."]);
    const invitation = `is now at ${risk.label} risk. Join it again if you accept that.`;
    await tellPlayers(context, subject, invitation, unasked);
    await referee.save();
  },
});

/** Its players may start it too, unless staff are setting it up. */
function mayStart(encounter: LoadedEncounter, viewer: Viewer): boolean {
  if (encounter.setting.risk.staff_only) return manages(encounter, viewer);
  if (organizes(encounter, viewer)) return true;
  return !isRunByStaff(encounter) && ownActors(encounter, viewer, "in").length > 0;
}

function whyUnready(encounter: LoadedEncounter): string | null {
  const actors = actorsWith(encounter, "in");
  if (actors.length === 0) return "Nobody has joined yet.";
  const names = unacknowledged(encounter, actors).map(({ name }) => name);
  if (names.length === 0) return null;
  return `The ${encounter.setting.risk.label} risk has yet to be acknowledged for ${names.join(", ")}.`;
}

const start = defineAction({
  ...ORGANIZER,
  ...about("roster"),
  name: "start",
  label: "Start",
  description: "Fixes the risk and the rules, and takes each sheet as it stands now.",
  tone: "primary",
  preview: "never",
  offeredTo: ({ subject, viewer }) => mayStart(subject, viewer),
  blockedBy: ({ subject }) => whyNot(subject, "draft") ?? whyUnready(subject),
  async run(context) {
    const { subject } = context;
    const referee = await Referee.of(context, subject);
    await redraft(referee);
    // The live rules may ask for more than those that the draft was last built under.
    const unready = whyUnready(subject);
    if (unready) throw conflict(unready);
    await refuseLapsedEvent(context, subject);
    await engage(referee, actorsWith(subject, "in"));

    await keepCheckReads(context.tx, referee.encounter);
    subject.status = "active";
    subject.seed = context.dice.seed();
    subject.seed_hash = sha256(subject.seed);
    const risk = { strong: subject.setting.risk.label };
    const seal = subject.seed_hash;
    referee.note("start", ["The encounter starts at ", risk, " risk, with its dice sealed."], {
      seal,
    });
    context.record(aboutEncounter(subject), { label: "Seal", after: seal, visibility: "public" });
    referee.play((state, play) => procedure.start(state, play));
    await tellPlayers(context, subject, "has started.");
    await referee.save();
  },
});

const cancel = defineAction({
  ...ORGANIZER,
  name: "cancel",
  label: "Cancel the draft",
  description: "Nothing happens to anyone.",
  tone: "danger",
  async run(context) {
    const referee = await Referee.of(context, context.subject);
    context.subject.status = "cancelled";
    referee.note("end", ["The encounter is cancelled."]);
    await tellPlayers(context, context.subject, "was cancelled.");
    await referee.save();
  },
});

const remove = defineAction({
  ...ORGANIZER,
  name: "delete",
  label: "Delete",
  description: "Removes the encounter for good.",
  tone: "danger",
  blockedBy: ({ subject }) =>
    whyNot(subject, "draft", "cancelled") &&
    "An encounter that has started keeps its log for good.",
  async run({ subject, tx, record }) {
    await tx.deleteFrom("encounters").where("id", "=", subject.id).execute();
    record(aboutEncounter(subject), { label: "Deleted", visibility: "public" });
  },
});

export const draftActions = [start, create, update, setRisk, cancel, remove];
