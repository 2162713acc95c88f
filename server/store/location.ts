import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { codeOf } from "./errors.ts";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

/** As a path, it would start an empty community in a folder named after the password. */
export function refuseMistypedUrl(location: string): void {
  if (isPostgresUrl(location) || !/\w\w:\/|\bpassword=/i.test(location)) return;
  throw new Error("--db takes the path of a file, or a URL that starts with postgres://.");
}

/** SQLite says only "unable to open database file", or "attempt to write a readonly database". */
export function explainReadOnly(location: string, error: unknown): unknown {
  const isRefused = /^(SQLITE_(CANTOPEN|READONLY(_DIRECTORY)?)|EACCES|EPERM|EROFS)$/;
  if (isPostgresUrl(location) || !isRefused.test(codeOf(error))) return error;
  const file = resolve(location);
  return new Error(
    `Cannot write to ${file}. The account that runs Rulewarden must be allowed to change both that file and its folder, ${dirname(file)}. Make that account their owner, or choose another place with --db.`,
    { cause: error },
  );
}

/** SQLite would drop it for a new database, or replay it into another, and it holds recent writes. */
export function refuseStrayLog(file: string): void {
  if (!existsSync(`${file}-wal`) || existsSync(file)) return;
  throw new Error(
    `${file}-wal is part of a database that was moved or deleted. Stop any server that uses it, and move it to where that went. Nothing was changed.`,
  );
}
