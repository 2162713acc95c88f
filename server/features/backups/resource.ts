import { defineResource, type Resource } from "../../runtime/index.ts";
import type { Backup } from "./api.ts";
import { namesInFolder } from "./files.ts";
import type { BackupOptions } from "./options.ts";
import { type BackupRow, isUnderWay, sourceOf } from "./records.ts";

interface Listed extends BackupRow {
  shown: Backup["status"];
}

export type Backups = Resource<Listed, Backup, "backups">;

function statusOf(row: BackupRow, names: Set<string>): Backup["status"] {
  if (isUnderWay(row)) return "running";
  if (row.status === "failed") return "failed";
  return names.has(row.file) ? "kept" : "missing";
}

export function backupsResource(options: BackupOptions): Backups {
  return defineResource<"backups", Backup, Listed>({
    name: "backups",
    noun: "backup",
    table: "backups",
    permission: "owner",
    scope: async (eb, { db }) =>
      eb("source", "=", await sourceOf(db, options)).and("status", "!=", "expired"),
    async load(rows): Promise<Listed[]> {
      const names = await namesInFolder(options);
      return rows.map((row) => ({ ...row, shown: statusOf(row, names) }));
    },
    fields: {
      public: {
        kind: true,
        status: (row) => row.shown,
        file: true,
        bytes: true,
        problem: true,
        created_at: true,
        downloaded_at: true,
      },
    },
    sorts: { created_at: "created_at" },
    defaultSort: ["created_at", "DESC"],
    csv: () => ({
      Made: (backup) => backup.created_at,
      File: (backup) => backup.file,
      Bytes: (backup) => backup.bytes,
      Problem: (backup) => backup.problem,
      Downloaded: (backup) => backup.downloaded_at,
    }),
  });
}
