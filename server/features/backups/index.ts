import { conflict, defineAction, defineQuery, type Feature } from "../../runtime/index.ts";
import { requireConfirmed } from "../users/index.ts";
import type { BackupsStatus } from "./api.ts";
import { downloadAction, fileQuery } from "./download.ts";
import { Keeper } from "./keeper.ts";
import { leaveSamples } from "./leave-samples.ts";
import { type BackupOptions, folderOf } from "./options.ts";
import { aboutBackup, addBackup, isUnderWay, ownBackups } from "./records.ts";
import { type Backups, backupsResource } from "./resource.ts";
import { restoreQuery } from "./restore.ts";
import { warningsOf } from "./warnings.ts";

export type { BackupOptions };

function createAction(backups: Backups, keeper: Keeper) {
  return defineAction({
    resource: backups,
    subject: "none",
    name: "create",
    label: "Back up now",
    description: "Everyone can go on playing while it is made.",
    permission: "owner",
    tone: "primary",
    async run(context) {
      const { tx, now, record, afterCommit } = context;
      await requireConfirmed(context);
      if ((await ownBackups(tx, keeper.options)).some(isUnderWay)) {
        throw conflict("A backup is already being made.");
      }
      const backup = await addBackup(tx, keeper.options, "manual", now);
      record(aboutBackup(backup), { label: "Backup", after: "Started" });
      afterCommit(async () => keeper.wake());
      return { id: backup.id };
    },
  });
}

function statusQuery(options: BackupOptions) {
  return defineQuery({
    path: "/backups/status",
    summary: "Where backups are kept, whether they are made daily, and what is wrong with them",
    permission: "owner",
    run: async (context): Promise<BackupsStatus> => ({
      folder: folderOf(options),
      daily: options.dailyBackups === true,
      warnings: await warningsOf(context, options),
    }),
  });
}

export function backupsFeature(options: BackupOptions) {
  const backups = backupsResource(options);
  const keeper = new Keeper(options);
  return {
    resources: [backups],
    actions: [
      createAction(backups, keeper),
      downloadAction(backups),
      leaveSamples(backups, keeper),
    ],
    queries: [statusQuery(options), fileQuery(backups, options), restoreQuery(keeper)],
    workers: [(runtime) => keeper.start(runtime)],
    waiting: (context) => warningsOf(context, options),
  } satisfies Feature;
}
