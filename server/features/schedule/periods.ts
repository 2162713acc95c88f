import { DateTime } from "luxon";
import type { Scheduled } from "../../engine/format/schedule.ts";
import { type Game, kindsOfSheet } from "../../engine/index.ts";
import type { Context } from "../../runtime/index.ts";
import { pastRules } from "../games/index.ts";

export interface Next {
  game: Game;
  id: string;
  entry: Scheduled;
  /** When its first period that has not been run begins. */
  start: DateTime;
}

/** When the entry went live, and has stayed so since. A pause is not made up for. */
async function liveSince(
  context: Context,
  game: Game,
  id: string,
  { every }: Scheduled,
): Promise<string> {
  const holding = (await pastRules(context))
    .filter(
      (past) =>
        past.game === game.id && past.schedule?.[id]?.every === every && !past.schedule[id].retired,
    )
    .map(({ hash }) => hash);
  const publications = context.db.selectFrom("rule_publications").select(["hash", "created_at"]);
  let since = context.now;
  for (const { hash, created_at } of await publications.orderBy("id", "desc").execute()) {
    if (!holding.includes(hash)) break;
    since = created_at;
  }
  return since;
}

async function nextStart(
  context: Context,
  game: Game,
  id: string,
  entry: Scheduled,
  since?: string,
): Promise<DateTime> {
  const { db, now } = context;
  const runs = db.selectFrom("schedule_runs").select((eb) => eb.fn.max("period").as("last"));
  const { last } = await runs
    .where((eb) => eb.and({ game: game.id, entry: id }))
    .executeTakeFirstOrThrow();
  // Ids begin with their time. Until there is a sheet, a period has nobody to happen to.
  const sheets = db.selectFrom("characters").select("created_at").where("game", "=", game.id);
  const oldest = await sheets.orderBy("id").limit(1).executeTakeFirst();
  const marks = [
    since ?? (await liveSince(context, game, id, entry)),
    oldest?.created_at ?? now,
    ...(last ? [last] : []),
  ];
  const inZone = marks.map((time) => DateTime.fromISO(time, { zone: game.time_zone ?? "UTC" }));
  const latest = DateTime.max(...inZone) as DateTime;
  return latest.plus({ [entry.every]: 1 }).startOf(entry.every);
}

/** Each live entry of each game's schedule, soonest first, and otherwise in the order written. */
export async function upcoming(context: Context, since?: string): Promise<Next[]> {
  const all: Next[] = [];
  for (const game of kindsOfSheet(context.rules)) {
    for (const [id, entry] of Object.entries(game.schedule ?? {})) {
      if (!entry.retired)
        all.push({ game, id, entry, start: await nextStart(context, game, id, entry, since) });
    }
  }
  return all.sort((one, other) => one.start.toMillis() - other.start.toMillis());
}

export async function firstDue(context: Context, since?: string): Promise<Next | undefined> {
  const [next] = await upcoming(context, since);
  return next && next.start.toMillis() <= Date.parse(context.now) ? next : undefined;
}
