import type { Context } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { Turn } from "../comments/api.ts";
import { turnsOf } from "../comments/index.ts";
import { OPEN } from "./status.ts";

/** A decision or a resubmission answers whatever was asked before it. */
export function applicationTurns(
  context: Context,
  rows: Pick<Row<"applications">, "id" | "status" | "updated_at">[],
): Promise<Map<string, Turn | undefined>> {
  const open = rows.filter(({ status }) => OPEN.includes(status));
  return turnsOf(context, "applications", new Map(open.map((row) => [row.id, row.updated_at])));
}
