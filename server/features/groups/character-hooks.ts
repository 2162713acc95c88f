import { sql } from "kysely";
import { factsOf, sameValue } from "../../engine/index.ts";
import { conflict, recordsOf, type WriteContext } from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { type Character, isGroup, type PostedChange } from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import { groupsJoined } from "./members.ts";
import { memberships } from "./resource.ts";

/** The character stays in its groups. Its last player becomes a past member. */
async function handOver({ tx, now }: WriteContext, { id, owner_id }: Character): Promise<void> {
  const ended = await tx
    .updateTable("memberships")
    .set({ left_at: now, version: sql`version + 1` })
    .where("character_id", "=", id)
    .where("left_at", "is", null)
    .returning(["game", "group_id", "character_id", "role"])
    .execute();
  for (const row of ended) {
    await tx
      .insertInto("memberships")
      .values({ ...row, id: newId(), user_id: owner_id, joined_at: now })
      .execute();
  }
}

async function refuseSecondGroup(context: WriteContext, group: Character): Promise<void> {
  const filter = { group_id: group.id, current: true };
  for (const { character_id, character_name } of await recordsOf(memberships, context, filter)) {
    if ((await groupsJoined(context.tx, group.game, character_id)).length === 1) continue;
    throw conflict(
      `${character_name} has joined another group since. Remove them from ${group.name} first.`,
    );
  }
}

/** Their prices and figures may read the group, so a form that is open on one is now out of date. */
async function outdateMembers({ tx }: WriteContext, group: Character): Promise<void> {
  const members = tx
    .selectFrom("memberships")
    .select("character_id")
    .where("group_id", "=", group.id)
    .where("left_at", "is", null);
  await tx
    .updateTable("characters")
    .set({ version: sql`version + 1` })
    .where("id", "in", members)
    .execute();
}

export async function changed(context: WriteContext, changes: PostedChange[]): Promise<void> {
  for (const { before, after } of changes) {
    if (before.owner_id !== after.owner_id) await handOver(context, after);
    const isBack = before.status !== "active" && after.status === "active";
    if (!isGroup(after)) continue;
    if (isBack) await refuseSecondGroup(context, after);
    const kind = gameOf(context.rules, after.game);
    const readsAlike =
      before.status === after.status && sameValue(factsOf(kind, before), factsOf(kind, after));
    if (!readsAlike) await outdateMembers(context, after);
  }
}
