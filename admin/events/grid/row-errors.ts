import { errorsOf } from "../../spreadsheet/index.ts";
import type { Cells, Line } from "./edits.ts";

/** By character, then by column. What is about a whole row is under the empty name. */
export type RowErrors = Record<string, Cells>;

/** Puts each of a refusal's complaints on its line. `sent` is in the order of the request. */
export function placeErrors(error: unknown, sent: Line[]): RowErrors {
  const placed: RowErrors = {};
  for (const [path, message] of Object.entries(errorsOf(error))) {
    const [, index, column = ""] = /^outcomes\.(\d+)(?:\.(?:cells\.)?(\w+))?/.exec(path) ?? [];
    const id = sent[Number(index)]?.character_id;
    if (!id) continue;
    const complaint = message.replaceAll(
      `Row ${Number(index) + 1} (${sent[Number(index)]?.character_name}): `,
      "",
    );
    placed[id] = { ...placed[id], [column]: complaint };
  }
  return placed;
}
