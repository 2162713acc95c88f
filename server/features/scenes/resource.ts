import type { Expression, SqlBool } from "kysely";
import {
  type Context,
  can,
  canSee,
  defineResource,
  malformed,
  searchIn,
  timeBound,
  type Where,
} from "../../runtime/index.ts";
import { gameOf } from "../games/index.ts";
import type { Scene, SceneClaim, SceneParticipant, SceneStatus } from "./api.ts";
import { claimFor, claimRefusal, paidIn } from "./claims.ts";
import { loadScenes, type Participant, playersOf, type SceneRow, unconfirmedOf } from "./load.ts";

export const STATUS_LABELS: Record<SceneStatus, string> = {
  pending: "Pending",
  approved: "Approved",
  rejected: "Rejected",
  withdrawn: "Withdrawn",
};

type PartColumn = "part.character_id" | "part.status" | "characters.owner_id";

function hasPart(eb: Where<"scenes">, column: PartColumn, value: string): Expression<SqlBool> {
  return eb(
    "scenes.id",
    "in",
    eb
      .selectFrom("scene_participants as part")
      .innerJoin("characters", "characters.id", "part.character_id")
      .select("part.scene_id")
      .where(column, "=", value),
  );
}

function involves(eb: Where<"scenes">, userId: string): Expression<SqlBool> {
  return eb("scenes.submitter_id", "=", userId).or(hasPart(eb, "characters.owner_id", userId));
}

function isConfirmed(value: string, eb: Where<"scenes">): Expression<SqlBool> {
  if (value !== "true" && value !== "false") {
    throw malformed('The filter "confirmed" takes true or false.');
  }
  const waits = hasPart(eb, "part.status", "invited");
  return value === "true" ? eb.not(waits) : waits;
}

function describeClaim(scene: SceneRow, participant: Participant, context: Context): SceneClaim {
  const made = claimFor(scene, participant);
  const madeStatus = made?.reversed_by_id ? "reversed" : "paid";
  return {
    status: made ? madeStatus : "unclaimed",
    blocked: claimRefusal(context.rules, scene, participant)?.message ?? null,
    week_claimed: paidIn(scene.week, participant.claims),
  };
}

function describeParticipants(scene: SceneRow, context: Context): SceneParticipant[] {
  const isStaff = can(context.viewer, "staff.view");
  return scene.participants.map((participant) => {
    const { character_id, name, owner_id, owner_name, status } = participant;
    const seesLedger = canSee(context.viewer, "owner_and_staff", owner_id);
    const claim = seesLedger ? describeClaim(scene, participant, context) : undefined;
    const owner_suspended = isStaff ? participant.owner_status === "suspended" : undefined;
    return { character_id, name, owner_id, owner_name, owner_suspended, status, claim };
  });
}

/** A scene exists for the players in it and for staff, so its public fields are theirs alone. */
export const scenes = defineResource<"scenes", Scene, SceneRow>({
  name: "scenes",
  noun: "scene",
  table: "scenes",
  permission: "signed_in",
  scope: (eb, { viewer }) =>
    can(viewer, "scenes.review") || can(viewer, "staff.view") ? undefined : involves(eb, viewer.id),
  load: loadScenes,
  fields: {
    public: {
      game: true,
      title: true,
      url: true,
      summary: true,
      played_at: true,
      played_on: true,
      week: true,
      status: true,
      confirmed: (scene) => unconfirmedOf(scene).length === 0,
      character_ids: (scene) => playersOf(scene).map(({ character_id }) => character_id),
      participants: describeParticipants,
      submitter_id: true,
      submitter_name: true,
      reviewer_name: true,
      notes: true,
      turn: true,
      created_at: true,
      closed_at: true,
      version: true,
    },
  },
  filters: {
    game: "game",
    status: "status",
    week: "week",
    submitter_id: "submitter_id",
    confirmed: { where: isConfirmed },
    character_id: { where: (id, eb) => hasPart(eb, "part.character_id", id) },
    user_id: { where: (id, eb) => involves(eb, id) },
    from: timeBound("played_at", ">="),
    to: timeBound("played_at", "<="),
    q: searchIn("summary_key"),
  },
  sorts: { played_at: "played_at", created_at: "created_at", status: "status" },
  defaultSort: ["played_at", "DESC"],
  csv: ({ rules }) => ({
    Id: (scene) => scene.id,
    Game: (scene) => gameOf(rules, scene.game).label,
    Played: (scene) => scene.played_on ?? scene.played_at,
    Week: (scene) => scene.week,
    Characters: ({ participants }) =>
      participants.flatMap(({ name, status }) => (status === "dropped" ? [] : name)).join(", "),
    Status: (scene) => STATUS_LABELS[scene.status],
    Link: (scene) => scene.url,
    Summary: (scene) => scene.summary,
    "Submitted by": (scene) => scene.submitter_name,
    "Reviewed by": (scene) => scene.reviewer_name,
    Notes: (scene) => scene.notes,
  }),
});
