import { defineTable, id, text } from "../table.ts";

const idempotencyKeys = defineTable(
  "idempotency_keys",
  { key_hash: id(), request_hash: text(), receipt: text(), created_at: text() },
  { local: true },
);

export const runtimeTables = [idempotencyKeys];
