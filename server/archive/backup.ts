import {
  copySqlite,
  type Db,
  insertMany,
  isPostgresUrl,
  pagesOf,
  TABLES,
  writeBackup,
} from "../store/index.ts";
import { peek, withStore } from "./database.ts";

async function copyRows(from: Db, to: Db): Promise<void> {
  for (const { name } of TABLES) {
    for await (const rows of pagesOf(from, name)) await insertMany(to, name, rows);
  }
}

/** Writes one moment of a live database, sessions and tokens included, as a SQLite file. */
export async function backUp(location: string, file: string): Promise<void> {
  if (!isPostgresUrl(location)) return peek(location, (db) => copySqlite(db, file));
  await peek(location);
  await writeBackup(file, (emptyFile) =>
    withStore(location, (source) =>
      withStore(emptyFile, (copy) => source.snapshot((db) => copy.write((tx) => copyRows(db, tx)))),
    ),
  );
}
