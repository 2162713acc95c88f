import { sql } from "kysely";
import {
  connect,
  copySqlite,
  createFormat,
  isPostgresUrl,
  tablesOf,
  writeBackup,
} from "../store/index.ts";
import { copyRows, readAsItIs, requireCommunity } from "./database.ts";

/** Writes one moment of a live database, sessions and tokens included, as a SQLite file. */
export async function backUp(location: string, file: string): Promise<void> {
  await requireCommunity(location);
  if (!isPostgresUrl(location)) {
    const { reader, close } = await connect(location);
    return copySqlite(reader, file).finally(close);
  }
  await writeBackup(file, (emptyFile) =>
    readAsItIs(location, async (db, format) => {
      const { writer, close } = await connect(emptyFile);
      try {
        await writer.transaction().execute(async (tx) => {
          await createFormat(tx, "sqlite", format);
          await copyRows(db, tx, tablesOf(format));
        });
        // In WAL mode, even reading it would mean making files beside it.
        await sql`pragma journal_mode = delete`.execute(writer);
      } finally {
        await close();
      }
    }),
  );
}
