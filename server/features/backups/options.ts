import { dirname, join, resolve } from "node:path";
import { isPostgresUrl } from "../../store/index.ts";

/** Where the default SQLite file's backups go too. */
const FOLDER_FOR_POSTGRES = "data/backups";

export interface BackupOptions {
  /** A SQLite file or a `postgres://` URL. */
  db: string;
  /** A folder shaped like `schema/`. */
  rules: string;
  /** The folder for backups, in place of the default. */
  backups?: string | undefined;
  dailyBackups?: boolean | undefined;
  /** Something else takes the folder off the machine, so nobody need download them. */
  backupsCopiedElsewhere?: boolean | undefined;
}

export function folderOf({ db, backups }: BackupOptions): string {
  const usual = isPostgresUrl(db) ? FOLDER_FOR_POSTGRES : join(dirname(db), "backups");
  return resolve(backups ?? usual);
}
