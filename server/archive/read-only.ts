import { constants, existsSync } from "node:fs";
import { access, copyFile, mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Where a SQLite file's header says how it must be read, and what it says for WAL mode. */
const READ_VERSION_AT = 19;
const WAL = 2;

async function isInWalMode(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle
    .read(Buffer.alloc(1), 0, 1, READ_VERSION_AT)
    .finally(() => handle.close());
  return buffer[0] === WAL;
}

async function needsCopy(file: string): Promise<boolean> {
  // With a log beside it, the file alone is not the whole database.
  if (!existsSync(file) || existsSync(`${file}-wal`)) return false;
  return access(dirname(file), constants.W_OK).then(
    () => false,
    () => isInWalMode(file),
  );
}

export async function withScratchFile<T>(work: (file: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "rulewarden-"));
  return work(join(folder, "copy.db")).finally(() => rm(folder, { recursive: true, force: true }));
}

/**
 * Release 0.1.0 left its backups of PostgreSQL in WAL mode, which SQLite cannot read in a read-only
 * folder. `work` then gets a copy that is not kept.
 */
export async function whereReadable<T>(
  location: string,
  work: (location: string) => Promise<T>,
): Promise<T> {
  if (!(await needsCopy(location))) return work(location);
  return withScratchFile(async (copy) => {
    await copyFile(location, copy);
    return work(copy);
  });
}
