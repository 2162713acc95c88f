import { connect, copySqlite, isPostgresUrl, writeBackup } from "../store/index.ts";
import { copyRows, requireCommunity, withStore } from "./database.ts";

/** Writes one moment of a live database, sessions and tokens included, as a SQLite file. */
export async function backUp(location: string, file: string): Promise<void> {
  await requireCommunity(location);
  if (!isPostgresUrl(location)) {
    const { reader, close } = await connect(location);
    return copySqlite(reader, file).finally(close);
  }
  await writeBackup(file, (emptyFile) =>
    withStore(location, (source) =>
      withStore(emptyFile, (copy) => source.snapshot((db) => copy.write((tx) => copyRows(db, tx)))),
    ),
  );
}
