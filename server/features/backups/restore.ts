import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { replaceWithCopy } from "../../archive/index.ts";
import {
  type Context,
  conflict,
  defineAction,
  defineQuery,
  execute,
  invalid,
  Problem,
  type RequestDetails,
  SYSTEM,
} from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { syncFolder } from "../rules/index.ts";
import { readCommunity } from "../settings/index.ts";
import { activeOwners, requireSetupLink } from "../users/index.ts";
import {
  MAX_RESTORE_BYTES,
  type Restored,
  SETUP_TOKEN_HEADER,
  TOO_LARGE_TO_RESTORE,
} from "./api.ts";
import { describeFailure, withWorkFolder } from "./files.ts";
import { JobFailed, runJob, type Verified } from "./job.ts";
import type { Keeper } from "./keeper.ts";
import { type BackupOptions, folderOf } from "./options.ts";

type Visit = Context & { request: RequestDetails };

/** No route leads to it. */
const noteRestore = defineAction({
  resource: "backups",
  subject: "none",
  name: "restore",
  label: "Restore a backup",
  description: "The community was brought back on the setup page.",
  permission: "owner",
  async run({ record }) {
    const settings = { resource: "settings", id: "community", name: "The community" };
    record(settings, { label: "Restored on the setup page" });
  },
});

/** Asked before the file is read, and again in the transaction that replaces everything. */
async function requireUnused(context: Context, token: string): Promise<void> {
  await requireSetupLink(context, token);
  if (await context.db.selectFrom("users").select("id").executeTakeFirst()) {
    throw conflict("This database already has users, who would be lost. Restore into a new one.");
  }
}

async function* withinLimit({ stream, header }: RequestDetails): AsyncIterable<Buffer> {
  const tooLarge = new Problem(413, TOO_LARGE_TO_RESTORE);
  if (Number(header("content-length")) > MAX_RESTORE_BYTES) throw tooLarge;
  let bytes = 0;
  for await (const chunk of stream()) {
    bytes += chunk.length;
    if (bytes > MAX_RESTORE_BYTES) throw tooLarge;
    yield chunk;
  }
}

/** Saves what is sent, and makes of it a verified database of today's format. */
async function receive(
  request: RequestDetails,
  { rules }: BackupOptions,
  folder: string,
): Promise<Verified & { copy: string }> {
  const [from, copy] = [join(folder, "sent.db"), join(folder, "copy.db")];
  await pipeline(withinLimit(request), createWriteStream(from, { mode: 0o600 }));
  try {
    return { copy, ...(await runJob({ task: "restore", from, copy, rules }, request.signal)) };
  } catch (error) {
    if (!(error instanceof JobFailed)) throw error;
    throw invalid(`This file cannot be restored. ${error.message.replace(from, "It")}`);
  }
}

async function restoreSent(visit: Visit, options: BackupOptions, token: string): Promise<Verified> {
  const { runtime, request } = visit;
  return withWorkFolder(join(folderOf(options), `restore-${newId()}`), async (folder) => {
    const { copy, problem } = await receive(request, options, folder);
    await runtime.store.write(async (tx) => {
      await requireUnused({ ...visit, db: tx }, token);
      await replaceWithCopy(tx, runtime.store.dialect, copy);
      if ((await activeOwners(tx)).length === 0) {
        throw invalid(
          "This backup has no Owner, so nobody could sign in to it. Nothing was changed.",
        );
      }
      // What this folder agreed with was of the community that has just been replaced.
      await tx.deleteFrom("rule_folders").execute();
    });
    return { problem };
  });
}

export function restoreQuery(keeper: Keeper) {
  const { options } = keeper;
  return defineQuery({
    method: "POST",
    path: "/backups/restore",
    summary: `Fills a new server from a backup. The header ${SETUP_TOKEN_HEADER} holds the setup link's token`,
    permission: "public",
    rawBody: "stream",
    async run(visit): Promise<Restored> {
      const { runtime, request, db } = visit;
      const token = request.header(SETUP_TOKEN_HEADER) ?? "";
      await requireUnused(visit, token);
      const { problem } = await restoreSent(visit, options, token).catch(
        (error: NodeJS.ErrnoException) => {
          if (request.signal.aborted) throw invalid("The file did not arrive whole.");
          throw error.syscall === "write" || error.path
            ? conflict(describeFailure(options, error))
            : error;
        },
      );
      await execute(runtime, noteRestore, { caller: SYSTEM });
      await syncFolder(runtime, options.rules);
      keeper.wake();
      return { community_name: (await readCommunity(db)).name, problem };
    },
  });
}
