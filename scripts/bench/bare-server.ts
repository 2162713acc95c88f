// The limit: Express, the driver, and the recorded statements with their values ready to bind.
import type { AddressInfo } from "node:net";
import Database from "better-sqlite3";
import express from "express";
import { WRITER_PRAGMAS } from "../../server/store/sqlite.ts";
import type { Script } from "./record.ts";

const database = new Database(process.argv[2]);
for (const pragma of WRITER_PRAGMAS) database.pragma(pragma);
const prepared = new Map<string, Database.Statement>();
let scripts: Script[] = [];
let countingMs = 0;

function replay(script: Script): unknown[] {
  return script.map(({ sql, parameters }) => {
    const statement = prepared.get(sql) ?? database.prepare(sql);
    prepared.set(sql, statement);
    const start = performance.now();
    const result = statement.reader ? statement.all(...parameters) : statement.run(...parameters);
    if (sql.startsWith("select count(*)")) countingMs += performance.now() - start;
    return result;
  });
}
const replayAndCommit = database.transaction(replay).immediate;

// Each message brings the next batch, and is answered with the time that the last spent on totals.
process.on("message", (next: Script[]) => {
  scripts = next;
  process.send?.(countingMs);
  countingMs = 0;
});

const server = express()
  .disable("etag")
  .use(express.json(), (request, response) => {
    const script = scripts.shift() ?? [];
    response.json(request.method === "GET" ? replay(script) : replayAndCommit(script).at(-1));
  })
  .listen(0, "127.0.0.1", () => {
    console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  });
