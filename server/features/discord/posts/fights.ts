import { bold, literal } from "../../../discord-text.ts";
import type { Context } from "../../../runtime/index.ts";
import type { Encounter, Wait } from "../../encounters/api.ts";
import { mentionable } from "../accounts/account.ts";
import { read } from "../console.ts";
import { consoleLink, mention } from "../message.ts";
import { readSettings } from "../settings.ts";
import type { Post } from "./outbox.ts";

export function waitLine({ actors }: Encounter, { actor_id, to }: Wait): string {
  const actor = actors.find(({ id }) => id === actor_id);
  return `Waiting for ${actor ? bold(actor.name) : "a manager"} to ${literal(to)}.`;
}

/** Who is awaited. A player is mentioned once for each wait, and never by their own action. */
async function awaitedIn(
  context: Context,
  fight: Encounter,
  actorId: string,
): Promise<Required<Post>> {
  const lines: string[] = [];
  const mentions: string[] = [];
  for (const wait of fight.awaited) {
    const { actor_id, interrupts, since } = wait;
    const actor = fight.actors.find(({ id }) => id === actor_id);
    const player = since === context.now && actor?.owner_id !== actorId && actor?.owner_id;
    const kind = interrupts ? "defense" : "turn";
    const discordId = player && (await mentionable(context.db, player, kind));
    if (discordId) mentions.push(discordId);
    const line = waitLine(fight, wait);
    lines.push(discordId ? `${line} ${mention(discordId)}` : line);
  }
  // A webhook that the application does not own cannot carry buttons.
  const { public_key, registered_at } = await readSettings(context.db);
  if (lines.length > 0 && public_key && registered_at) lines.push("-# Answer with `/play`.");
  return { lines, mentions };
}

/** A post for each fight whose log has grown past `position`, once that fight has started. */
export async function fightPosts(
  context: Context,
  position: number,
  actorId: string,
): Promise<Post[]> {
  const fresh = await context.db
    .selectFrom("encounter_log")
    .select("id")
    .where("id", ">", position)
    .execute();
  if (fresh.length === 0) return [];
  const entries = await read(context, "encounter_log", {
    filter: { id: fresh.map(({ id }) => id) },
  });
  const ids = [...new Set(entries.map((entry) => entry.encounter_id))];
  const posts: Post[] = [];
  for (const fight of await read(context, "encounters", { filter: { id: ids } })) {
    if (fight.seed_hash === null) continue;
    const awaited = await awaitedIn(context, fight, actorId);
    const lines = [
      `${bold(fight.name)}, round ${fight.round}`,
      ...entries
        .filter((entry) => entry.encounter_id === fight.id)
        .map((entry) => entry.discord_text),
      ...awaited.lines,
      consoleLink(context, "Open the fight", `/encounters/${fight.id}/show`),
    ];
    posts.push({ lines, mentions: awaited.mentions });
  }
  return posts;
}
