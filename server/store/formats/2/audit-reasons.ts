import { fold } from "../../../engine/fold.ts";
import { insertMany } from "../../rows.ts";
import type { Row } from "../../tables.ts";
import type { StepContext } from "../../upgrade.ts";

/** A user's reason is a pointer into their texts, which are gone if they were erased. */
function reasonOf({ content, texts }: Row<"audit">): string {
  try {
    const { reason } = JSON.parse(content);
    const text = Array.isArray(reason) ? JSON.parse(texts)[reason[0]]?.[reason[1]] : reason;
    return typeof text === "string" && text !== "[erased]" ? text : "";
  } catch {
    // `verify` reports an entry that cannot be read.
    return "";
  }
}

/** The audit log can now be searched by reason. */
export async function fileAuditReasons({ tx, pages }: StepContext): Promise<void> {
  for await (const entries of pages("audit")) {
    const rows = entries.map((entry) => ({
      audit_id: entry.id,
      reason_key: fold(reasonOf(entry)),
    }));
    await insertMany(
      tx,
      "audit_reasons",
      rows.filter(({ reason_key }) => reason_key !== ""),
    );
  }
}
