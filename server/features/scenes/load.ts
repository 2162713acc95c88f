import { type Context, invalid, type Target } from "../../runtime/index.ts";
import { batches, type Db, type Row } from "../../store/index.ts";
import { overturnedAt } from "../appeals/index.ts";
import type { Turn } from "../comments/api.ts";
import { turnsOf } from "../comments/index.ts";
import { gameOf } from "../games/index.ts";
import { userNames } from "../users/index.ts";
import type { SceneParticipant } from "./api.ts";
import { type Claim, selectClaims } from "./claims.ts";
import { dateOf } from "./weeks.ts";

export interface Participant extends Omit<SceneParticipant, "claim" | "owner_suspended"> {
  owner_status: Row<"users">["status"];
  /** The character's claims in this scene's week or for its link. */
  claims: Claim[];
}

export interface SceneRow extends Row<"scenes"> {
  /** Names it in histories and notices, in nobody's own words. */
  title: string;
  participants: Participant[];
  submitter_name: string;
  reviewer_name: string | null;
  turn: Turn | null;
}

/** Whoever owns a character now speaks for it, also in scenes from before a transfer. */
async function castOf(
  db: Db,
  sceneIds: string[],
): Promise<(Omit<Participant, "claims"> & { scene_id: string })[]> {
  return db
    .selectFrom("scene_participants as part")
    .innerJoin("characters", "characters.id", "part.character_id")
    .innerJoin("users", "users.id", "characters.owner_id")
    .selectAll("part")
    .select(["characters.name", "characters.owner_id", "users.name as owner_name"])
    .select("users.status as owner_status")
    .where("part.scene_id", "in", sceneIds)
    .orderBy("characters.name_key")
    .orderBy("characters.id")
    .execute();
}

async function loadBatch(context: Context, scenes: Row<"scenes">[]): Promise<SceneRow[]> {
  const { db, rules } = context;
  const ids = scenes.map(({ id }) => id);
  const weeks = scenes.map(({ week }) => week);
  const links = scenes.map(({ link_id }) => link_id);
  const cast = await castOf(db, ids);
  const characterIds = db
    .selectFrom("scene_participants")
    .select("character_id")
    .where("scene_id", "in", ids);
  const claims = await selectClaims(db)
    .where("character_id", "in", characterIds)
    .where((eb) => eb("week", "in", weeks).or("link_id", "in", links))
    .execute();
  const names = await userNames(
    db,
    scenes.flatMap((scene) => [scene.submitter_id, scene.reviewer_id]),
  );
  const pending = scenes.filter(({ status }) => status === "pending");
  // A decision answers whatever was asked before it, and only an appeal makes a scene pending again.
  const reopened = await overturnedAt(
    context,
    "scenes",
    pending.map(({ id }) => id),
  );
  const since = new Map(pending.map(({ id, created_at }) => [id, reopened.get(id) ?? created_at]));
  const turns = await turnsOf(context, "scenes", since);

  return scenes.map((scene) => ({
    ...scene,
    title: `Scene of ${dateOf(gameOf(rules, scene.game), scene.played_at)}`,
    submitter_name: names.get(scene.submitter_id) ?? "",
    reviewer_name: names.get(scene.reviewer_id) ?? null,
    turn: turns.get(scene.id) ?? null,
    participants: cast
      .filter(({ scene_id }) => scene_id === scene.id)
      .map(({ scene_id: _scene, ...member }) => ({
        ...member,
        claims: claims.filter(({ character_id }) => character_id === member.character_id),
      })),
  }));
}

export async function loadScenes(rows: Row<"scenes">[], context: Context): Promise<SceneRow[]> {
  const scenes: SceneRow[] = [];
  for (const batch of batches(rows)) scenes.push(...(await loadBatch(context, batch)));
  return scenes;
}

/** The participants who were not dropped. */
export function playersOf(scene: SceneRow): Participant[] {
  return scene.participants.filter(({ status }) => status !== "dropped");
}

export function unconfirmedOf(scene: SceneRow): Participant[] {
  return scene.participants.filter(({ status }) => status === "invited");
}

export function requireParticipant(scene: SceneRow, characterId: string): Participant {
  const found = scene.participants.find(({ character_id }) => character_id === characterId);
  if (!found) throw invalid({ character_id: "That character is not in this scene." });
  return found;
}

export function aboutScene({ id, title, submitter_id }: SceneRow): Target {
  return { resource: "scenes", id, name: title, ownerId: submitter_id };
}

export function aboutParticipant(scene: SceneRow, participant: Participant): Target {
  const { name, owner_id, character_id } = participant;
  return { resource: "scenes", id: scene.id, name, ownerId: owner_id, characterId: character_id };
}
