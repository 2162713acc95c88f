import { existsSync } from "node:fs";

export function isPostgresUrl(location: string): boolean {
  return /^postgres(ql)?:\/\//.test(location);
}

/** As a path, it would start an empty community in a folder named after the password. */
export function refuseMistypedUrl(location: string): void {
  if (isPostgresUrl(location) || !/\w\w:\/|\bpassword=/i.test(location)) return;
  throw new Error("--db takes the path of a file, or a URL that starts with postgres://.");
}

/** SQLite would drop it for a new database, or replay it into another, and it holds recent writes. */
export function refuseStrayLog(file: string): void {
  if (!existsSync(`${file}-wal`) || existsSync(file)) return;
  throw new Error(
    `${file}-wal is part of a database that was moved or deleted. Stop any server that uses it, and move it to where that went. Nothing was changed.`,
  );
}
