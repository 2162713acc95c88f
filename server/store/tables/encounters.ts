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
} from "../table.ts";

const statBlocks = defineTable(
  "stat_blocks",
  {
    id: id(),
    game: text(),
    name: text(),
    name_key: text(),
    notes: text(),
    /** The user who last wrote the notes. */
    notes_by: text(),
    /** JSON, with the field names of the game's sheet. */
    sheet: text(),
    updated_at: text(),
    version: version(),
  },
  { indexes: [["game", "name_key"]] },
);

const encounters = defineTable(
  "encounters",
  {
    id: id(),
    game: text(),
    name: text(),
    name_key: text(),
    description: text(),
    risk: text(),
    /** The event that it was opened from. */
    event_id: nullable(references("events")),
    status: text<"draft" | "active" | "completed" | "cancelled">(),
    created_by: text(),
    /** The user who last wrote the name and description. */
    written_by: text(),
    created_at: text(),
    updated_at: text(),
    /** What the state was made under. It follows the live rules until the start. */
    rules_hash: text(),
    /** JSON: the turn procedure's. */
    state: text(),
    /** JSON: who is awaited, and since when. */
    waits: text(),
    /** JSON: all that reading it needs from its rules. Null from an upgrade until the app opens. */
    display: nullable(text()),
    /** JSON, by topic: the version at which it last changed. A form is stale only if its topics have. */
    changed_at: nullable(text()),
    /** How long a prompt waits before it takes its default. */
    time_limit_minutes: nullable(integer()),
    /** How many requests have written to the log. */
    steps: integer(),
    voidable_step: nullable(integer()),
    seed: nullable(text()),
    seed_hash: nullable(text()),
    dice_drawn: integer(),
    version: version(),
  },
  {
    indexes: [
      ["game", "updated_at"],
      ["status"],
      { columns: ["rules_hash"], where: "display is null" },
      ["event_id"],
    ],
  },
);

const encounterActors = defineTable(
  "encounter_actors",
  {
    id: id(),
    encounter_id: references("encounters", { cascade: true }),
    character_id: nullable(references("characters")),
    /** An NPC outlives its stat block, so it keeps a copy. */
    stat_block_id: nullable(text()),
    npc_name: nullable(text()),
    npc_sheet: nullable(text()),
    /** JSON: what was given for the game's join form. */
    input: text(),
    added_by: text(),
    /** `waiting` is a latecomer not yet admitted. `invited` and `withdrawn` never took part. */
    status: text<"invited" | "waiting" | "in" | "removed" | "withdrawn">(),
    acknowledged: flag(),
    consents: flag(),
    agrees_to_end: flag(),
    /** In a running encounter whose harm lasts. */
    engaged: flag(),
    /** Its write-back changed the sheet, and has not been undone. */
    written_back: flag(),
  },
  {
    unique: [{ columns: ["character_id"], where: "engaged = 1" }],
    indexes: [["encounter_id"], ["character_id", "encounter_id"], ["stat_block_id"]],
  },
);

/** The state before each action that could still be voided. */
const encounterSteps = defineTable(
  "encounter_steps",
  { encounter_id: references("encounters", { cascade: true }), step: integer(), state: text() },
  { primaryKey: ["encounter_id", "step"] },
);

const encounterLog = defineTable(
  "encounter_log",
  {
    id: serial(),
    encounter_id: references("encounters", { cascade: true }),
    step: integer(),
    round: integer(),
    kind: text(),
    /** JSON: the sentence and its checks, with users' text moved out to `words`. */
    content: text(),
    words: text(),
    /** JSON: each die drawn, with its number. */
    dice: text(),
    voids_step: nullable(integer()),
    user_id: text(),
    as_manager: flag(),
    created_at: text(),
    rules_hash: text(),
  },
  {
    unique: [["encounter_id", "voids_step"]],
    indexes: [["encounter_id", "id"]],
    appendOnly: { erasable: ["words"] },
  },
);

/** With these, a log keeps its secrets without the rules that wrote it. */
const checkReads = defineTable(
  "check_reads",
  {
    rules_hash: text(),
    game: text(),
    /** JSON, by check: the inputs that each figure and term rests on. */
    reads: text(),
  },
  { primaryKey: ["rules_hash", "game"] },
);

export const encounterTables = [
  statBlocks,
  encounters,
  encounterActors,
  encounterSteps,
  encounterLog,
  checkReads,
];
