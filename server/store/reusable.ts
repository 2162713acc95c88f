import type { Compilable, CompiledQuery } from "kysely";
import { LRUCache } from "lru-cache";
import { batches, numbersParameters } from "./rows.ts";
import type { Db } from "./tables.ts";

type Run<Row> = (db: Db, values?: readonly (string | number)[]) => Promise<Row[]>;

/** No stored text holds a NUL, so none can be taken for this. */
const SLOT = "\0";

/**
 * For a query that most requests make, which takes longer to build than to run. It is built once for
 * each number of values, from stand-ins, so `build` may only pass them on.
 */
export function reusable<Row>(build: (db: Db, values: string[]) => Compilable<Row>): Run<Row> {
  const compiled = new LRUCache<string, CompiledQuery<Row>>({ max: 50 });
  function compile(db: Db, shape: string, valueCount: number): CompiledQuery<Row> {
    const slots = Array.from({ length: valueCount }, (_, index) => SLOT + index);
    const query = build(db, slots).compile();
    compiled.set(shape, query);
    return query;
  }
  return async (db, values = []) => {
    const shape = `${numbersParameters(db)} ${values.length}`;
    const query = compiled.get(shape) ?? compile(db, shape, values.length);
    const parameters = query.parameters.map((given) =>
      typeof given === "string" && given.startsWith(SLOT) ? values[Number(given.slice(1))] : given,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** The same for a list of ids of any length. */
export function reusableForIds<Row>(build: (db: Db, ids: string[]) => Compilable<Row>): Run<Row> {
  const run = reusable(build);
  return async (db, ids = []) => {
    const rows: Row[] = [];
    for (const batch of batches([...new Set(ids)])) rows.push(...(await run(db, batch)));
    return rows;
  };
}
