// The limit: Express, the driver, and the recorded statements with their values ready to bind.
import type { AddressInfo } from "node:net";
import Database from "better-sqlite3";
import express from "express";
import pg from "pg";
import { isPostgresUrl } from "../../server/store/location.ts";
import { WRITER_PRAGMAS } from "../../server/store/sqlite.ts";
import type { Script } from "./record.ts";

/** Each runs a script, and gives every statement's result. */
type Replayer = Record<"read" | "commit", (script: Script) => unknown[] | Promise<unknown[]>>;

let scripts: Script[] = [];
/** On SQLite only. PostgreSQL counts while other requests go on, so that time cannot be set aside. */
let countingMs = 0;

function onSqlite(file: string): Replayer {
  const database = new Database(file);
  for (const pragma of WRITER_PRAGMAS) database.pragma(pragma);
  const prepared = new Map<string, Database.Statement>();
  function read(script: Script): unknown[] {
    return script.map(({ sql, parameters }) => {
      const statement = prepared.get(sql) ?? database.prepare(sql);
      prepared.set(sql, statement);
      const start = performance.now();
      const result = statement.reader ? statement.all(...parameters) : statement.run(...parameters);
      if (sql.startsWith("select count(*)")) countingMs += performance.now() - start;
      return result;
    });
  }
  return { read, commit: database.transaction(read).immediate };
}

function onPostgres(connectionString: string): Replayer {
  async function replay(
    pool: pg.Pool,
    script: Omit<Script[number], "reads">[],
  ): Promise<unknown[]> {
    const client = await pool.connect();
    const results = [];
    for (const { sql, parameters } of script) {
      results.push((await client.query(sql, parameters)).rows);
    }
    client.release();
    return results;
  }
  const readers = new pg.Pool({ connectionString });
  const writer = new pg.Pool({ connectionString, max: 1 });
  const [begin, commit] = [
    { sql: "begin", parameters: [] },
    { sql: "commit", parameters: [] },
  ];
  return {
    read: (script) => replay(readers, script),
    commit: async (script) => (await replay(writer, [begin, ...script, commit])).slice(0, -1),
  };
}

const [, , db = ""] = process.argv;
const { read, commit } = isPostgresUrl(db) ? onPostgres(db) : onSqlite(db);

// Each message brings the next batch, and is answered with the time that the last spent on totals.
process.on("message", (next: Script[]) => {
  scripts = next;
  process.send?.(countingMs);
  countingMs = 0;
});

const server = express()
  .disable("etag")
  .use(express.json(), async (request, response) => {
    const script = scripts.shift() ?? [];
    response.json(request.method === "GET" ? await read(script) : (await commit(script)).at(-1));
  })
  .listen(0, "127.0.0.1", () => {
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  });
