import Type from "typebox";
import { withIds } from "../../../compiler/shape/canonical.ts";
import { isRequired, rowsOf } from "../../../engine/index.ts";
import { type Context, defineQuery, Reply } from "../../../runtime/index.ts";
import { Format, tableFile, tableOf } from "../../../spreadsheet/index.ts";
import type { FieldList, Grid, GridColumn } from "../api.ts";
import { draftTexts, versionTexts } from "../drafts/files.ts";
import { ruleDrafts } from "../drafts/resource.ts";
import type { Texts } from "../history/text-diff.ts";
import { FilePath } from "./action.ts";
import { ID_HEADING } from "./cells.ts";
import { peek, read, recordOf } from "./data.ts";
import { SHEET } from "./entries.ts";
import { outlineOf } from "./outline.ts";
import { pathOf, placeOf } from "./paths.ts";
import { cellText, type EditedColumn, type EditedTable, SETTINGS, tableAt } from "./table.ts";

const OfFile = Type.Object({ path: FilePath });

async function textsOfDraft(context: Context & { id: string }): Promise<Texts> {
  return draftTexts(context.db, await ruleDrafts.require(context, context.id));
}

function presentColumn(table: EditedTable, column: EditedColumn): GridColumn {
  const { id, label, field } = column;
  const ids =
    field?.type === "choice" ? rowsOf(table.game, field.table).map((row) => row.id) : null;
  const choices = field?.type === "flag" ? [true, false] : ids;
  return {
    id,
    label,
    description: field?.description,
    type: field?.type ?? "text",
    choices: choices?.map((choice) => cellText(table, column, choice)),
    required: !field || isRequired(field),
    fallback: cellText(table, column, field?.default),
  };
}

function gridOf(texts: Texts, path: string): Grid {
  const table = tableAt(texts, path);
  const isUnstarted = placeOf(path).name === SETTINGS && !texts.has(path);
  const rows = Object.entries(isUnstarted ? {} : read(texts, path)).map(([id, row]) => {
    const cells = table.columns.map((it) => [it.id, cellText(table, it, recordOf(row)[it.id])]);
    return { id, cells: Object.fromEntries(cells) };
  });
  const columns = table.columns.map((column) => presentColumn(table, column));
  return { label: table.label, description: table.description, columns, rows };
}

const outline = defineQuery({
  path: "/rule_drafts/{id}/outline",
  summary: "The draft's files by game, each with its label and topic",
  permission: "rules.edit",
  async run(context) {
    const { base_hash } = await ruleDrafts.require(context, context.id);
    return outlineOf(await textsOfDraft(context), await versionTexts(context.db, base_hash));
  },
});

const grid = defineQuery({
  path: "/rule_drafts/{id}/grid",
  summary: "A table or the settings as columns and cells",
  permission: "rules.edit",
  input: OfFile,
  run: async (context) => gridOf(await textsOfDraft(context), context.input.path),
});

const exported = defineQuery({
  path: "/rule_drafts/{id}/export",
  summary: "The same as a spreadsheet, which `import_rows` takes back",
  permission: "rules.edit",
  input: Type.Object({ path: FilePath, format: Format }),
  produces: "text/csv",
  async run(context) {
    const { path, format } = context.input;
    const { columns, rows } = gridOf(await textsOfDraft(context), path);
    const labels = [ID_HEADING, ...columns.map(({ label }) => label)];
    const isShared = (label: string): boolean =>
      labels.indexOf(label) !== labels.lastIndexOf(label);
    const table = tableOf(
      [ID_HEADING, ...columns.map(({ id, label }) => (isShared(label) ? id : label))],
      rows.map(({ id, cells }) => [id, ...columns.map((column) => cells[column.id] ?? "")]),
    );
    return new Reply({ download: await tableFile(placeOf(path).name, table, format) });
  },
});

const fields = defineQuery({
  path: "/rule_drafts/{id}/fields",
  summary: "A table's columns or the sheet's fields, as they are written",
  permission: "rules.edit",
  input: OfFile,
  async run(context): Promise<FieldList> {
    const texts = await textsOfDraft(context);
    const { path } = context.input;
    const { game, name } = placeOf(path);
    const tables = peek(texts, pathOf(game, "tables"));
    const declared = name === SHEET ? read(texts, path) : recordOf(recordOf(tables[name]).columns);
    return {
      fields: Object.entries(declared).map(([id, field]) => ({ id, field: recordOf(field) })),
      tables: withIds(tables).map(({ id, label = id }) => ({ id: `${id}`, label: `${label}` })),
    };
  },
});

export const fileQueries = [outline, grid, exported, fields];
