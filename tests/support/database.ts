import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** Set by the Vitest project, so that one test file runs on both stores. */
export const onPostgres = process.env.RULEWARDEN_TEST_STORE === "postgres";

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
    remove: () => onPostgresServer(`drop database ${name} with (force)`),
  };
}
