import { defineTable, id, integer, nullable, references, text, version } from "../table.ts";

const scenes = defineTable(
  "scenes",
  {
    id: id(),
    game: text(),
    url: text(),
    /** The link's last id, which is the same however it is spelled. */
    link_id: text(),
    summary: text(),
    summary_key: text(),
    played_at: text(),
    /** The date, where no time was given. */
    played_on: nullable(text()),
    /** The date of its Monday. Fixed at submission, so that a new time zone moves no claim. */
    week: text(),
    status: text<"pending" | "approved" | "rejected" | "withdrawn">(),
    submitter_id: text(),
    reviewer_id: nullable(text()),
    notes: nullable(text()),
    created_at: text(),
    closed_at: nullable(text()),
    version: version(),
  },
  { indexes: [["game", "played_at"], ["status", "created_at"], ["link_id"], ["submitter_id"]] },
);

const sceneParticipants = defineTable(
  "scene_participants",
  {
    scene_id: references("scenes"),
    character_id: references("characters"),
    status: text<"invited" | "confirmed" | "dropped">(),
  },
  { primaryKey: ["scene_id", "character_id"], indexes: [["character_id"]] },
);

/** A reversed claim keeps its row, which is why it cannot be made again. */
const sceneClaims = defineTable(
  "scene_claims",
  {
    scene_id: references("scenes"),
    character_id: references("characters"),
    link_id: text(),
    week: text(),
    amount: integer(),
    change_id: integer(),
  },
  {
    primaryKey: ["scene_id", "character_id"],
    unique: [["character_id", "link_id"], ["change_id"]],
    indexes: [["character_id", "week"]],
    appendOnly: { erasable: [] },
  },
);

export const sceneTables = [scenes, sceneParticipants, sceneClaims];
