import { readSheet } from "read-excel-file/universal";
import writeXlsxFile, { type SheetData } from "write-excel-file/node";
import { XLSX_TYPE } from "../../server/spreadsheet/api.ts";
import type { Client, Pending } from "./client.ts";

export function workbookOf(rows: SheetData): Promise<Buffer> {
  return writeXlsxFile(rows, { dateFormat: "dd/mm/yyyy" }).toBuffer();
}

export function postWorkbook(client: Client, path: string, bytes: Uint8Array): Pending {
  return client.with({ "content-type": XLSX_TYPE }).send("POST", path, bytes);
}

export async function getWorkbook({ url, headers }: Client, path: string): Promise<Buffer> {
  const response = await fetch(`${url}/api${path}`, { headers });
  if (response.headers.get("content-type") !== XLSX_TYPE) throw new Error(await response.text());
  return Buffer.from(await response.arrayBuffer());
}

/** A workbook is packed, so its cells must be read out before they can be searched or compared. */
export async function textOf(response: Response): Promise<string> {
  if (response.headers.get("content-type") !== XLSX_TYPE) return response.text();
  const rows = await readSheet(await response.arrayBuffer());
  return rows.map((row) => row.join("\t")).join("\n");
}
