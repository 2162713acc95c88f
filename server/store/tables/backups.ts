import { defineTable, id, integer, nullable, text } from "../table.ts";

/** The files that servers have made of this database. Thinning deletes no others. */
const backups = defineTable(
  "backups",
  {
    id: id(),
    /** Which database it was made of, so that a copy of that database leaves the file alone. */
    source: text(),
    kind: text<"daily" | "manual" | "samples">(),
    status: text<"waiting" | "running" | "kept" | "failed" | "expired">(),
    /** Its name in the backups folder. */
    file: text(),
    bytes: nullable(integer()),
    checksum: nullable(text()),
    /** Why it failed, or what `verify` found in one that is kept. */
    problem: nullable(text()),
    created_at: text(),
    /** When the server that is making it last said so. */
    alive_at: text(),
    /** The session or API token that may fetch the file, and for how long. */
    released_to: nullable(text()),
    released_until: nullable(text()),
    downloaded_at: nullable(text()),
  },
  { local: true },
);

export const backupTables = [backups];
