import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { type Client, type Json, listPath, type Pending } from "../../support/client.ts";

export type Cells = Record<string, string>;

export async function exportedRows(client: Client, filter: object): Promise<Cells[]> {
  const csv = await client.get(listPath("characters.csv", { filter: { ...filter } })).ok();
  return parse(csv, { bom: true, columns: true });
}

export function csvOf(rows: Cells[]): string {
  return stringify(rows, { header: true });
}

export function update(client: Client, game: string, rows: Cells[], more = ""): Pending {
  const path = `/imports/update_sheets?game=${game}&reason=Sample+reason${more}`;
  return client.postCsv(path, csvOf(rows));
}

/** Records have other ids in another community. */
export function withoutIds(value: Json): Json {
  return JSON.parse(JSON.stringify(value, (key, part) => (key === "id" ? undefined : part)));
}
