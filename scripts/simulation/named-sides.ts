import type { Game } from "../../server/engine/index.ts";
import { bestiary } from "../../server/features/bestiary/index.ts";
import { characterResource, gameOf } from "../../server/features/characters/index.ts";
import { sideOf } from "../../server/features/workbench/index.ts";
import { type Context, MAX_PAGE } from "../../server/runtime/index.ts";
import { SIMULATION_LIMITS } from "../../server/simulation/limits.ts";
import type { Side } from "../../server/simulation/simulate.ts";
import { fold } from "../../server/store/index.ts";

interface Found {
  id: string;
  game: string;
  isCharacter: boolean;
}

async function findNamed(context: Context, name: string): Promise<Found> {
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
  const [only] = found;
  if (!only) throw new Error(`There is no character or stat block named "${name}".`);
  if (found.length === 1) return only;
  throw new Error(
    `Several are named "${name}". Give one of their ids: ${found.map(({ id }) => id).join(", ")}.`,
  );
}

/** Each text is a side: the names or ids of characters and stat blocks, with commas between. */
export async function findSides(
  context: Context,
  texts: string[],
): Promise<{ game: Game; sides: Side[] }> {
  const casts: Found[][] = [];
  for (const text of texts) {
    const names = text.split(",").map((name) => name.trim());
    if (names.includes("") || names.length > SIMULATION_LIMITS.members) {
      throw new Error(
        `A side needs from 1 to ${SIMULATION_LIMITS.members} names, with commas between them.`,
      );
    }
    casts.push(await Promise.all(names.map((name) => findNamed(context, name))));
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
