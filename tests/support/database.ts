import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** Set by the Vitest project, so that one test file runs on both stores. */
export const onPostgres = process.env.RULEWARDEN_TEST_STORE === "postgres";
export const STORE = onPostgres ? "postgres" : "sqlite";

export interface TestDatabase {
  /** What `--db` takes. */
  location: string;
  remove(): Promise<void>;
}

export async function onPostgresServer(statement: string): Promise<void> {
  const client = new pg.Client({ connectionString: process.env.RULEWARDEN_TEST_POSTGRES });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** `with (force)` fails for an ordinary user whenever autovacuum is at work in the database. */
async function dropDatabase(name: string): Promise<void> {
  await onPostgresServer(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}' and usename = current_user`,
  );
  await onPostgresServer(`drop database ${name}`);
}

export async function createDatabase(postgres = onPostgres): Promise<TestDatabase> {
  if (!postgres) {
    const folder = await mkdtemp(join(tmpdir(), "rulewarden-"));
    return {
      location: join(folder, "test.db"),
      remove: () => rm(folder, { recursive: true, force: true }),
    };
  }
  const name = `rulewarden_${randomUUID().replaceAll("-", "")}`;
  await onPostgresServer(`create database ${name}`);
  const url = new URL(process.env.RULEWARDEN_TEST_POSTGRES ?? "");
  url.pathname = name;
  return {
    location: url.href,
    remove: () => dropDatabase(name),
  };
}
