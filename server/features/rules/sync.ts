import { execute, Problem, type Runtime, SYSTEM } from "../../runtime/index.ts";
import { publishFolderAction } from "./actions.ts";
import type { RulesStatus, RuleVersion } from "./api.ts";
import {
  type FolderRefusal,
  folderRecord,
  noteAgreement,
  noteRefusal,
  readCandidate,
} from "./folder.ts";
import { RulesRefused } from "./publish.ts";
import { rulesStatus } from "./status.ts";
import { liveHash } from "./versions.ts";

/**
 * The start-up rule: the folder is published only if the live rules are ones that it last agreed
 * with. Throws only when there are no live rules to fall back on.
 */
export async function syncFolder(runtime: Runtime, folder: string): Promise<RulesStatus> {
  const { store } = runtime;
  const live = await liveHash(store.db);
  try {
    const { hash } = (await readCandidate(folder)).ruleSet;
    const agreed = (await folderRecord(store.db, folder))?.agreed_hash;
    if (hash === live) {
      await store.write((tx) => noteAgreement(tx, folder, hash));
    } else if (live === undefined || live === agreed) {
      const body = { based_on: live, reason: "Read from the rules folder at start-up." };
      await execute(runtime, publishFolderAction(folder), { caller: SYSTEM, body });
    } else {
      const refusal: FolderRefusal | null =
        hash === agreed ? null : { state: "diverged", problems: [] };
      await store.write((tx) => noteRefusal(tx, folder, refusal));
    }
  } catch (error) {
    if (error instanceof RulesRefused && live !== undefined) {
      await store.write((tx) => noteRefusal(tx, folder, error));
    } else if (!(error instanceof Problem && error.status === 409)) {
      // A 409 means that someone published meanwhile, which the status tells.
      throw error;
    }
  }
  return rulesStatus(store.db, folder, (await runtime.rules.live(store.db)).hash);
}

/** Makes the folder live, whatever was. Returns the live hash, and whether it changed. */
export async function publishFolder(
  runtime: Runtime,
  folder: string,
  reason: string,
): Promise<{ hash: string; changed: boolean }> {
  const before = await liveHash(runtime.store.db);
  const request = { caller: SYSTEM, body: { reason } };
  const { answer } = await execute<RuleVersion>(runtime, publishFolderAction(folder), request);
  return { hash: answer.id, changed: answer.id !== before };
}
