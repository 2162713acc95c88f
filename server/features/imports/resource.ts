import { findGame } from "../../engine/index.ts";
import { defineResource, SYSTEM, type Target } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { userNames } from "../users/index.ts";
import type { ImportRecord } from "./api.ts";

export interface ImportRow extends Row<"imports"> {
  created_by_name: string;
}

export function aboutImport({ id, created_at }: Pick<ImportRow, "id" | "created_at">): Target {
  return { resource: "imports", id, name: `Import of ${created_at.slice(0, 10)}` };
}

export const importResource = defineResource<"imports", ImportRecord, ImportRow>({
  name: "imports",
  noun: "import",
  table: "imports",
  permission: "characters.import",
  async load(rows, { db }) {
    const names = await userNames(
      db,
      rows.map((row) => row.created_by),
    );
    return rows.map((row) => ({
      ...row,
      created_by_name: names.get(row.created_by) ?? SYSTEM.name,
    }));
  },
  fields: {
    public: {
      game: true,
      characters: true,
      undone: true,
      event_id: true,
      created_by_name: true,
      created_at: true,
      version: true,
    },
  },
  filters: { game: "game" },
  sorts: { created_at: "created_at" },
  defaultSort: ["created_at", "DESC"],
  csv: ({ rules }) => ({
    Imported: (record) => record.created_at,
    By: (record) => record.created_by_name,
    Game: (record) => findGame(rules, record.game)?.label,
    Characters: (record) => record.characters,
    Undone: (record) => record.undone,
  }),
});
