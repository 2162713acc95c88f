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

const events = defineTable(
  "events",
  {
    id: id(),
    game: text(),
    name: text(),
    name_key: text(),
    description: text(),
    described_by: text(),
    /** Follows from its outcomes, and is stored for lists to filter on. */
    status: text<"draft" | "partly_applied" | "applied" | "reversed">(),
    created_at: text(),
    applied_at: nullable(text()),
    applied_by: nullable(text()),
    starts_at: nullable(text()),
    /** Markdown. */
    announcement: nullable(text()),
    /** The user who last wrote the announcement. */
    announcement_by: nullable(text()),
    risk: nullable(text()),
    /** Null is no limit. */
    places: nullable(integer()),
    announced_at: nullable(text()),
    called_off_at: nullable(text()),
    /** When its next reminder is due. */
    remind_at: nullable(text()),
    version: version(),
  },
  { indexes: [["game", "created_at"], ["status"], ["starts_at"], ["remind_at"]] },
);

/** The order of the ids is the order of the waiting list. */
const eventSignUps = defineTable(
  "event_sign_ups",
  {
    id: serial(),
    event_id: references("events", { cascade: true }),
    character_id: references("characters"),
    /** Whose the character was. A sign-up does not bind its next owner. */
    owner_id: references("users"),
    status: text<"placed" | "waiting">(),
    /** What the event's risk put at stake when its owner last signed up. */
    accepts_injuries: flag(),
    accepts_death: flag(),
    created_at: text(),
  },
  { unique: [["event_id", "character_id"]], indexes: [["character_id"], ["owner_id"]] },
);

const eventOutcomes = defineTable(
  "event_outcomes",
  {
    id: id(),
    event_id: references("events", { cascade: true }),
    character_id: references("characters"),
    status: text<"unpaid" | "left" | "paid" | "reversed">(),
    /** JSON: a value for each currency and column that is not empty. */
    award: text(),
    /** JSON: where the payments wrote each entry of the award, for an amendment to take it back. */
    grants: text(),
    /** How many rows of `event_payments` it has. */
    payments: integer(),
    settled_at: nullable(text()),
    settled_by: nullable(text()),
    version: version(),
  },
  { unique: [["event_id", "character_id"]], indexes: [["character_id"], ["status"]] },
);

/** A payout is always number 1, so the key refuses a second. Its amendments count on from there. */
const eventPayments = defineTable(
  "event_payments",
  {
    event_id: references("events"),
    character_id: references("characters"),
    number: integer(),
    change_id: integer(),
  },
  { primaryKey: ["event_id", "character_id", "number"], appendOnly: { erasable: [] } },
);

const imports = defineTable("imports", {
  id: id(),
  game: text(),
  /** How many characters it made, and how many of them were taken back. */
  characters: integer(),
  undone: integer(),
  /** The event that paid their opening balances. */
  event_id: nullable(references("events")),
  created_by: text(),
  created_at: text(),
  version: version(),
});

/** Recognises a row of an imported file again, after its character is renamed or transferred. */
const importedCharacters = defineTable("imported_characters", {
  fingerprint: id(),
  character_id: references("characters"),
  owner_id: references("users"),
  /** Null for what was imported in data format 1. */
  import_id: nullable(references("imports")),
});

export const eventTables = [
  events,
  eventSignUps,
  eventOutcomes,
  eventPayments,
  imports,
  importedCharacters,
];
