import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { renameDurably } from "../../store/index.ts";
import { runJob } from "./job.ts";
import { type BackupOptions, folderOf } from "./options.ts";
import { type BackupRow, pathOf } from "./records.ts";

type Written = Pick<BackupRow, "bytes" | "checksum" | "problem">;

/** Ends the name of a folder that holds unfinished work. */
export const PARTIAL = ".partial";

export async function checksumOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** A folder that is missing or cannot be read holds nothing of use. Making a backup says why. */
export async function namesInFolder(options: BackupOptions): Promise<Set<string>> {
  return new Set(await readdir(folderOf(options)).catch(() => []));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

/** Gives `work` a private folder for this path's unfinished files, which is gone afterwards. */
export async function withWorkFolder<Result>(
  path: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = path + PARTIAL;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return work(folder).finally(() => removeFolder(folder));
}

interface Writing {
  /** Stores what is known of the file. Thinning deletes only a file whose checksum it has. */
  note(written: Written): Promise<void>;
  signal?: AbortSignal;
}

/** The file gets its name only once it is whole, verified and noted. */
export function writeVerified(
  options: BackupOptions,
  backup: BackupRow,
  { note, signal }: Writing,
): Promise<void> {
  const path = pathOf(options, backup);
  return withWorkFolder(path, async (folder) => {
    const copy = join(folder, "copy.db");
    const { db: from, rules } = options;
    const { problem } = await runJob({ task: "backup", from, copy, rules }, signal);
    await note({ problem, bytes: (await stat(copy)).size, checksum: await checksumOf(copy) });
    await renameDurably(copy, path);
  });
}

const FOLDER_FAULTS: Record<string, string> = {
  ENOSPC: "its disk is full",
  EACCES: "the server may not write there",
  EPERM: "the server may not write there",
  EROFS: "it is read-only",
  ENOTDIR: "a file is in its way",
  EEXIST: "a file is in its way",
};

/** For an Owner to read. */
export function describeFailure(options: BackupOptions, error: NodeJS.ErrnoException): string {
  const fault = FOLDER_FAULTS[error.code ?? ""];
  return fault ? `The folder ${folderOf(options)} cannot be used: ${fault}.` : error.message;
}
