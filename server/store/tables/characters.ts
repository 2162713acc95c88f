import type { Visibility } from "../../engine/rules/platform.ts";
import {
  defineTable,
  flag,
  id,
  integer,
  nullable,
  references,
  serial,
  text,
  version,
  whereSet,
} from "../table.ts";

type Status = "active" | "retired" | "dead";

const characters = defineTable(
  "characters",
  {
    id: id(),
    game: text(),
    name: text(),
    name_key: text(),
    owner_id: references("users"),
    status: text<Status>(),
    /** JSON, with the field names of the game's sheet. */
    sheet: text(),
    /** The live rules would forbid this sheet. */
    flagged: flag(),
    created_at: text(),
    /** Counts every change. A reader is shown it without those that they cannot see. */
    version: version(),
    /** How many of them showed nothing to other players, and how many nothing to the owner either. */
    private_changes: integer(),
    staff_only_changes: integer(),
    /** The one of its portraits that everyone is shown. */
    portrait_id: nullable(text()),
  },
  {
    indexes: [
      ["game", "name_key", "id", "status"],
      ["game", "status"],
      ["game", "id"],
      ["owner_id"],
    ],
  },
);

const balances = defineTable(
  "balances",
  { character_id: references("characters"), currency: text(), amount: integer() },
  { primaryKey: ["character_id", "currency"], checks: ["amount >= 0"] },
);

/** Everything that has happened to a character, with what is needed to take it back. */
const characterChanges = defineTable(
  "character_changes",
  {
    id: serial(),
    character_id: references("characters"),
    /** Whose words it may hold: the owner before the change, or the member who made it for a group. */
    owner_id: text(),
    kind: text(),
    summary: text(),
    reason: nullable(text()),
    source_resource: nullable(text()),
    source_id: nullable(text()),
    /** The other sheet in a trade, a membership or a move with targets. */
    other_id: nullable(text()),
    /** JSON: the engine's edits. */
    edits: text(),
    /** JSON: the same in words, as the audit log has them. */
    lines: text(),
    status_before: nullable(text<Status>()),
    status_after: nullable(text<Status>()),
    reverses_id: nullable(integer()),
    visibility: text<Visibility>(),
    actor_id: nullable(text()),
    created_at: text(),
    rules_hash: text(),
  },
  {
    unique: [whereSet("reverses_id")],
    indexes: [["character_id", "id"], whereSet("source_id", "source_resource")],
    appendOnly: { erasable: ["summary", "reason", "edits", "lines"] },
  },
);

/** The reason for an entry stands in its change, so that nothing here ever needs erasing. */
const ledger = defineTable(
  "ledger",
  {
    id: serial(),
    change_id: integer(),
    game: text(),
    character_id: references("characters"),
    currency: text(),
    amount: integer(),
    kind: text(),
    event_id: nullable(text()),
    reverses_id: nullable(integer()),
    actor_id: nullable(text()),
    created_at: text(),
    rules_hash: text(),
  },
  {
    unique: [whereSet("reverses_id"), ["change_id", "currency"]],
    indexes: [
      ["character_id", "id"],
      ["game", "id"],
      whereSet("event_id", "id"),
      ["game", "currency", "created_at"],
    ],
    checks: ["amount <> 0"],
    appendOnly: { erasable: [] },
  },
);

const rolls = defineTable(
  "rolls",
  {
    id: id(),
    change_id: integer(),
    character_id: references("characters"),
    move: text(),
    /** JSON: what the move was given, from which a re-roll makes it again. */
    input: text(),
    /** JSON: each check's input and result. */
    checks: text(),
    rerolls_id: nullable(references("rolls")),
    created_at: text(),
    rules_hash: text(),
  },
  {
    unique: [["change_id"], ["rerolls_id"]],
    indexes: [["character_id", "change_id"]],
    appendOnly: { erasable: ["checks", "input"] },
  },
);

/** What was done about a roll. Who did it, and what they said, stand in the change. */
const rollFollowUps = defineTable(
  "roll_follow_ups",
  { change_id: integer(), roll_id: references("rolls"), follow_up: text() },
  { primaryKey: ["change_id"], indexes: [["roll_id"]], appendOnly: { erasable: [] } },
);

const characterNotes = defineTable(
  "character_notes",
  {
    id: id(),
    character_id: references("characters"),
    author_id: text(),
    text: text(),
    created_at: text(),
  },
  { indexes: [["character_id"]] },
);

const savedRolls = defineTable(
  "saved_rolls",
  {
    id: id(),
    character_id: references("characters"),
    author_id: references("users"),
    name: text(),
    move: text(),
    /** JSON: what the move's form is filled in with. */
    input: text(),
    version: version(),
  },
  { indexes: [["character_id"], ["author_id"]] },
);

export const characterTables = [
  characters,
  balances,
  characterChanges,
  ledger,
  rolls,
  rollFollowUps,
  characterNotes,
  savedRolls,
];
