import { readdir, rm } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { sql } from "kysely";
import { copySqlite } from "./backup.ts";
import type { Db } from "./tables.ts";

/** The copies that upgrades keep of a database's old form. */
export interface Copies {
  /** Copies what is committed, and says where the copy is. */
  keep(tx: Db, format: number): Promise<string>;
  list(db: Db): Promise<string[]>;
  drop(tx: Db, name: string): Promise<void>;
}

const LABEL = /^backup_format_\d+_\d{17}$/;

function labelFor(format: number): string {
  return `backup_format_${format}_${new Date().toISOString().replace(/\D/g, "")}`;
}

/** Files beside the database. */
export function fileCopies(file: string, reader: Db): Copies {
  return {
    async keep(_tx, format): Promise<string> {
      const copy = `${file}.${labelFor(format)}`;
      await copySqlite(reader, copy);
      return copy;
    },
    async list(): Promise<string[]> {
      const prefix = `${basename(file)}.`;
      return (await readdir(dirname(file)))
        .filter((name) => name.startsWith(prefix))
        .map((name) => name.slice(prefix.length))
        .filter((label) => LABEL.test(label));
    },
    async drop(_tx, label): Promise<void> {
      for (const part of ["-wal", "-shm", ""]) await rm(`${file}.${label}${part}`, { force: true });
    },
  };
}

/** Schemas beside the tables' own. Each names that one in its comment, as a database may hold more. */
export const schemaCopies: Copies = {
  async keep(tx, format): Promise<string> {
    const schema = labelFor(format);
    const { rows } = await sql<{ name: string; source: string }>`
      select tablename as name, schemaname as source from pg_tables
      where schemaname = current_schema and tableowner = current_user`.execute(tx);
    await sql`create schema ${sql.id(schema)}`.execute(tx);
    await sql`comment on schema ${sql.id(schema)} is ${sql.lit(rows[0]?.source)}`.execute(tx);
    for (const { name } of rows) {
      await sql`create table ${sql.id(schema, name)} as table ${sql.id(name)}`.execute(tx);
    }
    return `the schema ${schema}`;
  },
  async list(db): Promise<string[]> {
    const { rows } = await sql<{ name: string }>`
      select nspname as name from pg_namespace
      where obj_description(oid, 'pg_namespace') = current_schema`.execute(db);
    return rows.map(({ name }) => name).filter((name) => LABEL.test(name));
  },
  async drop(tx, schema): Promise<void> {
    await sql`drop schema ${sql.id(schema)} cascade`.execute(tx);
  },
};
