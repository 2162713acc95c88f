import type { Game } from "../../engine/index.ts";
import { kindsOfSheet } from "../../engine/index.ts";
import { type Context, Pace, type Runtime } from "../../runtime/index.ts";

type Inputs = Pick<Game["applications"][number], "id" | "input">[];

/** What one version of a game said of the values that were stored under it. */
export interface PastGame
  extends Pick<Game, "currencies" | "sheet" | "tables" | "outcomes" | "schedule" | "carry_over"> {
  hash: string;
  game: string;
  applications: Inputs;
  purchases: Inputs;
  /** For a group, which shares its game's tables: the ids of its roles. */
  rowIds: string[];
}

type Reader = Pick<Context, "db" | "runtime">;

/** A version never changes. Its parts are shared between versions, most of which differ little. */
interface Memory {
  versions: Map<string, PastGame[]>;
  parts: Map<string, unknown>;
}

const memories = new WeakMap<Runtime, Memory>();

function summarize({ parts }: Memory, hash: string, game: Game): PastGame {
  function shared<Part>(part: Part): Part {
    const key = JSON.stringify(part);
    if (!parts.has(key)) parts.set(key, part);
    return parts.get(key) as Part;
  }
  const inputsOf = (declared: Inputs): Inputs => declared.map(({ id, input }) => ({ id, input }));
  return {
    hash,
    game: game.id,
    currencies: shared(game.currencies),
    sheet: shared(game.sheet),
    tables: shared(game.tables),
    carry_over: shared(game.carry_over ?? {}),
    outcomes: shared(game.outcomes),
    schedule: shared(game.schedule ?? {}),
    applications: shared(inputsOf(game.applications)),
    purchases: shared(inputsOf(game.purchases)),
    rowIds: shared(
      game.group
        ? Object.keys(game.group.roles)
        : Object.values(game.rows).flatMap((rows) => rows.map(({ id }) => id)),
    ),
  };
}

/**
 * Every game of every version that was ever live, in the order in which they last went live. It
 * compiles no formula, so it is how history is read under the rules that wrote it.
 */
export async function pastRules({ db, runtime }: Reader): Promise<PastGame[]> {
  const memory: Memory = memories.get(runtime) ?? { versions: new Map(), parts: new Map() };
  memories.set(runtime, memory);
  const published = await db
    .selectFrom("rule_publications")
    .select("hash")
    .groupBy("hash")
    .orderBy((eb) => eb.fn.max("id"))
    .execute();
  const pace = new Pace();
  for (const { hash } of published) {
    if (memory.versions.has(hash)) continue;
    const games = kindsOfSheet(await runtime.rules.byHash(db, hash));
    const summaries = games.map((game) => summarize(memory, hash, game));
    memory.versions.set(hash, summaries);
    if (pace.isDue) await pace.pause();
  }
  return published.flatMap(({ hash }) => memory.versions.get(hash) ?? []);
}
