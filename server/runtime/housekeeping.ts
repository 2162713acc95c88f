import { KEY_LIFETIME_MS } from "./api.ts";
import type { Runtime } from "./context.ts";
import { repeatedly } from "./repeatedly.ts";

const HOUR_MS = 3_600_000;

async function forgetExpired({ store, clock }: Runtime): Promise<void> {
  const now = clock();
  const oldest = new Date(now.getTime() - KEY_LIFETIME_MS).toISOString();
  await store.write(async (tx) => {
    await tx.deleteFrom("sessions").where("expires_at", "<", now.toISOString()).execute();
    await tx.deleteFrom("idempotency_keys").where("created_at", "<", oldest).execute();
  });
}

/** The worker that drops expired sessions and idempotency keys. */
export const housekeeping = repeatedly(HOUR_MS, forgetExpired, "Housekeeping failed");
