import { SIMULATION_LIMITS } from "../../server/engine/encounters/simulation-limits.ts";
import type { Game } from "../../server/engine/index.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { bestiary } from "../../server/features/bestiary/index.ts";
import { characterResource } from "../../server/features/characters/index.ts";
import { gameOf } from "../../server/features/games/index.ts";
import {
  playable,
  playUnder,
  sideOf,
  type Versions,
} from "../../server/features/workbench/index.ts";
import {
  type Context,
  contextFor,
  MAX_PAGE,
  type Runtime,
  SYSTEM,
} from "../../server/runtime/index.ts";
import type { Report } from "../../server/simulation/report.ts";
import type { Side } from "../../server/simulation/simulate.ts";
import { fold } from "../../server/store/index.ts";

const MOST = SIMULATION_LIMITS.members;
const SIZE = `A side needs from 1 to ${MOST} fighters, with commas between their names.`;

interface Found {
  id: string;
  game: string;
  isCharacter: boolean;
}

async function findAll(context: Context, name: string): Promise<Found[]> {
  const found: Found[] = [];
  for (const resource of [characterResource, bestiary]) {
    const byName = await resource.list(context, { filter: { q: name }, range: [0, MAX_PAGE - 1] });
    const byId = await resource.list(context, { filter: { id: name } });
    const records = [
      ...byName.records.filter((each) => fold(each.name) === fold(name)),
      ...byId.records,
    ];
    found.push(
      ...records.map(({ id, game }) => ({ id, game, isCharacter: resource === characterResource })),
    );
  }
  return found;
}

const COUNTED = /^(\d+)(?:\s*[x×*]\s+|\s*[×*]|\s+)(.+)$/i;

/** "Zombie", or "3 x Zombie" unless someone has that very name. */
async function findNamed(context: Context, text: string): Promise<Found[]> {
  const whole = await findAll(context, text);
  const [, count = "1", name = text] = (whole.length === 0 && COUNTED.exec(text)) || [];
  const found = name === text ? whole : await findAll(context, name);
  const [only] = found;
  if (!only) throw new Error(`There is no character or stat block named "${name}".`);
  if (found.length > 1) {
    const ids = found.map(({ id }) => id).join(", ");
    throw new Error(`Several are named "${name}". Give one of their ids: ${ids}.`);
  }
  if (Number(count) < 1 || Number(count) > MOST) throw new Error(SIZE);
  return Array.from({ length: Number(count) }, () => only);
}

/** Each text is a side: the names or ids of characters and stat blocks, with commas between. */
async function findSides(
  context: Context,
  texts: string[],
): Promise<{ game: Game; sides: Side[] }> {
  const casts: Found[][] = [];
  for (const text of texts) {
    const names = text.split(",").map((name) => name.trim());
    if (names.includes("") || names.length > MOST) throw new Error(SIZE);
    const cast = (await Promise.all(names.map((name) => findNamed(context, name)))).flat();
    if (cast.length > MOST) throw new Error(SIZE);
    casts.push(cast);
  }
  const game = gameOf(context.rules, casts[0]?.[0]?.game ?? "");
  const sides = casts.map((cast) =>
    sideOf(context, game, {
      character_ids: cast.filter((each) => each.isCharacter).map(({ id }) => id),
      stat_block_ids: cast.filter((each) => !each.isCharacter).map(({ id }) => id),
    }),
  );
  return { game, sides: await Promise.all(sides) };
}

/** Under the live rules, and under the folder's too where those differ. */
export async function playNamedSides(
  runtime: Runtime,
  folder: RuleSet,
  names: string[],
  { fights, seed, show }: { fights: number; seed: number; show(done: number, total: number): void },
): Promise<["live" | "folder", Report][]> {
  const context = await contextFor(runtime, SYSTEM);
  const { game, sides } = await findSides(context, names);
  const asked: Versions<"live" | "folder"> = [["live", game]];
  if (folder.hash !== context.rules.hash) asked.push(["folder", gameOf(folder, game.id)]);
  const versions = playable(asked, sides.length);
  const onProgress = (done: number): void => show(done, fights * versions.length);
  return playUnder(versions, sides, { fights, seed, onProgress });
}
