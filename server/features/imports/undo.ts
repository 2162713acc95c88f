import Type from "typebox";
import {
  defineAction,
  type FieldErrors,
  invalid,
  Pace,
  Problem,
  Reason,
  type WriteContext,
} from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import type { ChangeKind } from "../characters/api.ts";
import {
  type Character,
  characterTarget,
  engagementsOf,
  KIND_LABELS,
  loadCharacters,
  reverseChanges,
  type StoredChange,
  standingChanges,
} from "../characters/index.ts";
import { aboutImport, type ImportRow, importResource } from "./resource.ts";

/** What staff and the rules do to any sheet. Every other change means that it has been played. */
const UPKEEP: ChangeKind[] = [
  "edit",
  "correction",
  "adjustment",
  "status",
  "schedule",
  "carry_over",
];

interface Member {
  character: Character;
  /** Its creation and its opening balances. */
  arrival: StoredChange[];
  /** Why it cannot be taken back, if that is so. */
  played: string | undefined;
}

function whyPlayed(later: StoredChange[], { viewer }: WriteContext): string | undefined {
  const change = later.findLast(({ kind }) => !UPKEEP.includes(kind));
  if (!change) return undefined;
  if (change.visibility === "staff_only" && !viewer.staffView) return "The staff view shows how.";
  return `${KIND_LABELS[change.kind]} on ${change.created_at.slice(0, 10)}.`;
}

async function membersOf(context: WriteContext, { id, event_id }: ImportRow): Promise<Member[]> {
  const rows = await context.tx
    .selectFrom("imported_characters")
    .select("character_id")
    .where("import_id", "=", id)
    .execute();
  const ids = rows.map((row) => row.character_id);
  const fights = await engagementsOf(context, ids, "fighting");
  const isArrival = ({ kind, source }: StoredChange): boolean =>
    kind === "creation" || (kind === "payout" && source?.id === event_id);

  const members: Member[] = [];
  const pace = new Pace();
  for (const character of (await loadCharacters(context, ids)).values()) {
    if (pace.isDue) await pace.pause();
    const changes = await standingChanges(context.tx, { characterId: character.id });
    const later = changes.filter((change) => !isArrival(change));
    const played = fights.get(character.id) ?? whyPlayed(later, context);
    members.push({ character, arrival: changes.filter(isArrival), played });
  }
  return members;
}

function refusePlayed(members: Member[]): never {
  const errors: FieldErrors = {};
  for (const { character, played } of members) {
    errors[`characters.${character.id}`] = `${character.name} has been played since: ${played}`;
  }
  const advice = "Reverse that first, or keep those who have been played.";
  throw new Problem(409, `${invalid(errors).message} ${advice}`, errors);
}

export const undoImport = defineAction({
  resource: importResource,
  name: "undo",
  label: "Undo import",
  description:
    "Takes back the opening balances and retires the characters, so that their rows can be imported again. The players' accounts stay.",
  permission: "characters.import",
  tone: "danger",
  preview: "first",
  input: Type.Object({
    reason: Reason,
    keep_played: Type.Optional(Type.Boolean({ title: "Keep those who have been played since" })),
  }),
  blockedBy: ({ subject }) =>
    subject.undone < subject.characters ? null : "This import has already been undone.",
  async run(context) {
    const { subject, tx, input, record } = context;
    const members = await membersOf(context, subject);
    const kept = members.filter(({ played }) => played);
    const going = members.filter(({ played }) => !played);
    if (kept.length > 0 && (!input.keep_played || going.length === 0)) refusePlayed(kept);
    if (going.length === 0) throw new Problem(409, "None of its characters is left to take back.");

    const undone = subject.undone + going.length;
    record(aboutImport(subject), { label: "Undone", before: subject.undone, after: undone });
    for (const { character } of kept) {
      record(characterTarget(character), { label: "Kept", after: "Played since the import" });
    }
    const arrivals = going.flatMap(({ arrival }) => arrival);
    await reverseChanges(context, arrivals, { reason: input.reason });
    for (const ids of batches(going.map(({ character }) => character.id))) {
      await tx.deleteFrom("imported_characters").where("character_id", "in", ids).execute();
    }
    await tx.updateTable("imports").set({ undone }).where("id", "=", subject.id).execute();
  },
});
