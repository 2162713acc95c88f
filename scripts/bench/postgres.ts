import { randomUUID } from "node:crypto";
import pg from "pg";
import { openApp } from "../../server/app.ts";
import { restore } from "../../server/archive/index.ts";
import type { Community } from "./community.ts";

async function run(url: string, statement: string): Promise<void> {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The same community in a new database on this server, which closing it drops. */
export async function copyToPostgres(community: Community, server: string): Promise<Community> {
  const name = `rulewarden_bench_${randomUUID().slice(0, 8)}`;
  const db = Object.assign(new URL(server), { pathname: name }).href;
  await run(server, `create database ${name}`);
  await restore(db, community.db, () => {});
  // What PostgreSQL would have done by itself over the years, and would now do during the rounds.
  await run(db, "vacuum analyze");
  const app = await openApp({ db, rules: "schema" });
  return {
    ...community,
    db,
    runtime: app.runtime,
    async close(): Promise<void> {
      await app.close();
      await run(server, `drop database ${name}`);
    },
  };
}
