import { chunk } from "es-toolkit";
import { comparisonsOf } from "../../admin/roster/conditions.ts";
import { type Game, member, sameValue } from "../../server/engine/index.ts";
import { rosterColumns } from "../../server/engine/roster/columns.ts";
import type { Client, Json } from "../support/client.ts";
import type { Level } from "./markers.ts";
import type { World } from "./world.ts";

async function recordsFor(client: Client, { id: game }: Game): Promise<Json[]> {
  const records = await client.list("characters", { filter: { game } }).ok();
  const ids = JSON.stringify(records.map(({ id }: Json) => id));
  const activities = await client.get(`/roster/activity?ids=${ids}`).ok();
  return records.map((record: Json) => ({ ...record, activity: activities[record.id] }));
}

/** The columns that a viewer can sort or filter by, though some sheet hides them. */
async function openColumns(world: World, client: Client, game: Game): Promise<string[]> {
  const [seen, whole] = [
    await recordsFor(client, game),
    await recordsFor(world.owner.staffView, game),
  ];
  const found = [];
  for (const { formula, path, field } of rosterColumns(game)) {
    const at = (record: Json) => path.reduce(member, record);
    // A list is asked about without its hidden entries, which the search for words covers.
    const isShown = (record: Json, index: number) =>
      sameValue(at(record), at(whole[index])) || (field.type === "list" && at(record));
    if (seen.every(isShown)) continue;
    const filter = { game: game.id };
    const answers = [
      await client.list("characters", { filter, sort: [`(${formula})`, "ASC"] }),
      await client.list("characters", { filter: { ...filter, where: `has(${formula})` } }),
    ];
    if (answers.some(({ status }) => status !== 400)) found.push(formula);
  }
  return found;
}

/** The markers on a game's sheets that some condition of the roster finds for this viewer. */
async function foundWords(world: World, client: Client, game: Game) {
  const ask = (where: string[]) => client.list("characters", { filter: { game: game.id, where } });
  const searches = [];
  for (const search of rosterColumns(game).flatMap((column) => comparisonsOf(game, column))) {
    if (search.takes === "text" && (await ask([search.formula("x")])).status === 200)
      searches.push(search);
  }
  const sheets = (await recordsFor(world.owner.staffView, game)).map(({ sheet }) => sheet);
  const found = [];
  for (const marker of world.markers.foundIn(JSON.stringify(sheets))) {
    const formulas = searches.map((search) => search.formula(marker.value));
    const answers = await Promise.all(chunk(formulas, 10).map((some) => ask(some).ok()));
    if (answers.flat().length > 0) found.push(marker);
  }
  return found;
}

/** What a viewer can learn by asking the roster. They may know `levels` on every sheet. */
export async function askRoster(world: World, client: Client, levels: Level[]) {
  const leaks: string[] = [];
  const found = new Set<Level>();
  for (const game of world.rules.games) {
    leaks.push(...(await openColumns(world, client, game)));
    for (const { level, where } of await foundWords(world, client, game)) {
      found.add(level);
      if (!levels.includes(level)) leaks.push(where);
    }
  }
  return { leaks, found: [...found].sort() };
}
