import { createReadStream } from "node:fs";
import {
  type Context,
  conflict,
  defineAction,
  defineQuery,
  forbidden,
  Reply,
} from "../../runtime/index.ts";
import { noteInOwnEncounters } from "../encounters/index.ts";
import { credentialOf, requireConfirmed } from "../users/index.ts";
import type { Backup } from "./api.ts";
import type { BackupOptions } from "./options.ts";
import { aboutBackup, type BackupRow, pathOf, updateBackups } from "./records.ts";
import type { Backups } from "./resource.ts";

/** How long the caller has to begin fetching the file. */
const RELEASE_MS = 5 * 60_000;

const WHY_NOT: Record<Backup["status"], string | null> = {
  kept: null,
  running: "This backup is still being made.",
  failed: "This backup failed, so there is no file.",
  missing: "Its file is not in this server's folder. It was moved, or another server made it.",
};

/** The file is fetched in a second request, so that a browser can save it straight to disk. */
export function downloadAction(backups: Backups) {
  return defineAction({
    resource: backups,
    name: "download",
    label: "Download",
    description:
      "It holds everything that is private, password hashes and the dice of running encounters included. Keep it where only you can read it.",
    permission: "owner",
    preview: "first",
    blockedBy: ({ subject }) => WHY_NOT[subject.shown],
    async run(context) {
      const { subject, tx, viewer, now, record } = context;
      await requireConfirmed(context);
      await updateBackups(tx, [subject], {
        released_to: credentialOf(viewer),
        released_until: new Date(Date.parse(now) + RELEASE_MS).toISOString(),
      });
      record(aboutBackup(subject), { label: "Backup", after: "Downloaded" });
      if (subject.kind === "samples") return;
      await noteInOwnEncounters(
        context,
        "downloaded a backup, which may hold the seed of these dice",
      );
    },
  });
}

/** A download that breaks off has taken nothing off the machine. */
async function* contentOf(
  { runtime, now }: Context,
  backup: BackupRow,
  path: string,
): AsyncIterable<Buffer> {
  yield* createReadStream(path);
  await runtime.store
    .write((tx) => updateBackups(tx, [backup], { downloaded_at: now }))
    // The file has gone out whole, and a throw would break the download off.
    .catch((err: unknown) => runtime.log.error({ err }, "A download could not be recorded"));
}

export function fileQuery(backups: Backups, options: BackupOptions) {
  const type = "application/vnd.sqlite3";
  return defineQuery({
    path: "/backups/{id}/file",
    summary: "A backup's file, for five minutes after its `download` action",
    permission: "owner",
    produces: type,
    async run(context): Promise<Reply> {
      const backup = await backups.require(context, context.id);
      const { released_to, released_until } = backup;
      if (released_to !== credentialOf(context.viewer) || (released_until ?? "") <= context.now) {
        throw forbidden('Press "Download" on this backup first.');
      }
      const whyNot = WHY_NOT[backup.shown];
      if (whyNot) throw conflict(whyNot);
      const content = contentOf(context, backup, pathOf(options, backup));
      return new Reply({ download: { name: backup.file, type, content } });
    },
  });
}
