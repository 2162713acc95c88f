import Type from "typebox";
import { diffValues, normalizeFields, strictest, type Values } from "../../../engine/index.ts";
import {
  actsFor,
  choice,
  defineAction,
  forbidden,
  invalid,
  type Line,
  line,
  reference,
  refuseAtLimit,
  requiredParagraph,
  type Situation,
  type WriteContext,
} from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import { type Character, loadCharacters } from "../../characters/index.ts";
import { gameOf, withoutSecrets } from "../../games/index.ts";
import { notify } from "../../inbox/index.ts";
import {
  type ApplicationKind,
  fieldsOf,
  makesCharacter,
  requireKind,
  requireOpenKind,
} from "../kinds.ts";
import type { ApplicationRow } from "../load.ts";
import { applications } from "../resource.ts";
import { RESPEC } from "../respec/form.ts";
import { judgeAndRoll, unusedRolls } from "../rolls.ts";
import {
  aboutApplication,
  addRevision,
  linkTo,
  OPEN,
  STATUS_LABELS,
  setStatus,
  titled,
} from "../status.ts";
import { onlyWhile } from "./guards.ts";

const Data = Type.Unsafe<Values>({
  type: "object",
  title: "The form",
  description: "The fields that the game declares for this kind.",
});

const AUTHOR = {
  resource: applications,
  permission: "applications.submit",
  offeredTo: ({ subject, viewer }: Situation<ApplicationRow>) => subject.author_id === viewer.id,
} as const;

/** The viewer's own sheet that an application of this kind is for, or the founder of a new group. */
async function applicantOf(
  context: WriteContext,
  kind: ApplicationKind,
  id: string | undefined,
): Promise<Character | undefined> {
  if (makesCharacter(kind) && !kind.game.group) {
    if (id === undefined) return undefined;
    throw invalid({ character_id: "This application makes a new character, so it names none." });
  }
  if (id === undefined) throw invalid({ character_id: "Say which character this is for." });
  const character = (await loadCharacters(context, [id])).get(id);
  const game = (makesCharacter(kind) && kind.game.group?.game) || kind.game;
  if (character?.game !== game.id) {
    throw invalid({ character_id: `${game.label} has no such character.` });
  }
  if (!actsFor(context.viewer, character.owner_id, "spends")) {
    const who = game.group ? "a member who may spend for" : "the owner of";
    throw forbidden(`Only ${who} ${character.name} can apply for them.`);
  }
  return character;
}

async function refuseTooMany({ tx, viewer, rules }: WriteContext): Promise<void> {
  const open = await tx
    .selectFrom("applications")
    .select("id")
    .where("author_id", "=", viewer.id)
    .where("status", "in", OPEN)
    .execute();
  refuseAtLimit(
    rules,
    "open_applications",
    open.length,
    (most) =>
      `You have as many open applications as one player may, which is ${most}. Withdraw one, or wait for a decision.`,
  );
}

export const submit = defineAction({
  resource: applications,
  subject: "none",
  name: "create",
  label: "Submit an application",
  description: "Checks it against the rules, and puts it in the review queue.",
  permission: "applications.submit",
  tone: "primary",
  input: Type.Object({
    game: line("Game", 100),
    kind: line("Kind", 100),
    source: Type.Optional(
      choice("Declared among", {
        applications: "Applications",
        purchases: "Purchases",
        respec: "Respec",
      }),
    ),
    character_id: Type.Optional(reference("Character", "characters")),
    data: Data,
  }),
  async run(context) {
    const { tx, viewer, now, rules, input, record } = context;
    const { data } = input;
    await refuseTooMany(context);
    const kind = requireOpenKind(gameOf(rules, input.game), input.kind, input.source);
    const character = await applicantOf(context, kind, input.character_id);
    const unused = await unusedRolls(context, kind);
    const submission = { kind, data, rolled: unused, authorId: viewer.id, character };
    const { title, rolled_stats, lines } = await judgeAndRoll(context, submission);

    const row = {
      id: newId(),
      game: kind.game.id,
      source: kind.source,
      kind: kind.id,
      author_id: viewer.id,
      character_id: character?.id ?? null,
      ...titled(title),
      status: "pending" as const,
      revision: 1,
      rolled_stats,
      created_at: now,
      submitted_at: now,
      updated_at: now,
    };
    await tx.insertInto("applications").values(row).execute();
    await addRevision(context, row.id, { number: 1, action: "submitted", data, response: null });
    record(
      aboutApplication(row),
      { label: "Application", after: STATUS_LABELS.pending },
      { label: "Kind", after: kind.label },
      ...lines,
    );
    return { id: row.id };
  },
});

function differences(kind: ApplicationKind, before: ApplicationRow, data: Values): Line[] {
  // Its answers are ids, which say nothing. The approval's entry lists what was done.
  if (kind.source === RESPEC) return [];
  const fields = fieldsOf(kind);
  const [old, current] = [before.data, data].map((values) => normalizeFields(fields, values));
  const known = makesCharacter(kind)
    ? undefined
    : before.character && withoutSecrets(kind.game, before.character);
  const changes = diffValues(kind.game, fields, old, current, known?.sheet);
  return changes.map(({ label, before, after, personal, visibility }) => ({
    label,
    before,
    after,
    personal,
    visibility: strictest([visibility, "owner_and_staff"]),
  }));
}

export const resubmit = defineAction({
  ...AUTHOR,
  name: "resubmit",
  label: "Resubmit",
  description: "Adds a revision, and puts the application back in the queue.",
  tone: "primary",
  input: Type.Object({ data: Data, response: requiredParagraph("Your response") }),
  blockedBy: onlyWhile("changes_requested"),
  async run(context) {
    const { subject, viewer, now, rules, record } = context;
    const { data, response } = context.input;
    const kind = requireKind(rules, subject);
    const { character } = subject;
    const submission = { kind, data, rolled: subject.rolled, authorId: viewer.id, character };
    const { title, rolled_stats, lines } = await judgeAndRoll(context, submission);

    const revision = subject.revision + 1;
    await addRevision(context, subject.id, {
      number: revision,
      action: "resubmitted",
      data,
      response,
    });
    await setStatus(context, subject, "pending", {
      ...titled(title),
      revision,
      rolled_stats,
      submitted_at: now,
    });
    record(
      aboutApplication(subject),
      { label: "Revision", before: subject.revision, after: revision },
      { label: "Response", after: response, personal: true },
      ...differences(kind, subject, data),
      ...lines,
    );
    await notify(context, {
      to: [subject.decisions.at(-1)?.actor_id ?? null, subject.taken?.user_id ?? null],
      kind: "application",
      text: `${viewer.name} resubmitted an application that you are reviewing.`,
      link: linkTo(subject),
    });
  },
});

export const withdraw = defineAction({
  ...AUTHOR,
  name: "withdraw",
  label: "Withdraw",
  description: "Takes it out of the queue for good. It stays in your history.",
  tone: "danger",
  blockedBy: onlyWhile(...OPEN),
  async run(context) {
    const { id, data, revision } = context.subject;
    const number = revision + 1;
    await addRevision(context, id, { number, action: "withdrawn", data, response: null });
    await setStatus(context, context.subject, "withdrawn", { revision: number });
  },
});
