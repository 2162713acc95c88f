import Type from "typebox";
import { emptyTables } from "../../archive/index.ts";
import { choice, conflict, defineAction, line, type WriteContext } from "../../runtime/index.ts";
import { insertMany, TABLES, type TableName, untyped } from "../../store/index.ts";
import { candidateOfFolder, restartRules } from "../rules/index.ts";
import { addDefaultSettings, changeSettings, hasSamples } from "../settings/index.ts";
import { requireConfirmed } from "../users/index.ts";
import { describeFailure, writeVerified } from "./files.ts";
import type { Keeper } from "./keeper.ts";
import type { BackupOptions } from "./options.ts";
import {
  aboutBackup,
  addBackup,
  type BackupRow,
  isUnderWay,
  ownBackups,
  updateBackups,
} from "./records.ts";
import type { Backups } from "./resource.ts";

/** These are about the server and its files, and stay as they are. */
const UNTOUCHED: string[] = ["backups", "rule_folders", "discord_settings"] satisfies TableName[];

/** Keeps the Owner signed in, so that a lost answer cannot lock them out, and the live rules. */
async function emptyCommunity({ tx, viewer, rules, runtime }: WriteContext): Promise<void> {
  const carried: [table: TableName, column: string, value: string][] = [
    ["users", "id", viewer.id],
    ["sessions", "user_id", viewer.id],
    ["tokens", "user_id", viewer.id],
    ["discord_accounts", "user_id", viewer.id],
    ["rule_versions", "id", rules.hash],
    ["rule_contents", "id", rules.hash],
  ];
  const rows = new Map<TableName, object[]>();
  for (const [table, column, value] of carried) {
    const matching = untyped(tx).selectFrom<string>(table).selectAll().where(column, "=", value);
    rows.set(table, await matching.execute());
  }
  const tables = TABLES.filter(({ name }) => !UNTOUCHED.includes(name));
  await emptyTables(tx, runtime.store.dialect, tables);
  for (const [table, kept] of rows) await insertMany(tx, table, kept as never[]);
  await addDefaultSettings(tx);
}

/** Made in the writer's turn, so that nothing can be written which the copy lacks. */
async function setAside(
  { tx }: WriteContext,
  options: BackupOptions,
  aside: BackupRow,
): Promise<void> {
  await writeVerified(options, aside, {
    note: (written) => updateBackups(tx, [aside], { ...written, status: "kept" }),
  }).catch((error: Error) => {
    const cause = describeFailure(options, error);
    throw conflict(`The samples could not be set aside, so nothing was changed. ${cause}`);
  });
}

/**
 * No open file is renamed. The database is copied, and then emptied in this action's one transaction,
 * so a crash leaves either the samples or the clean community.
 */
export function leaveSamples(backups: Backups, keeper: Keeper) {
  const { options } = keeper;
  return defineAction({
    resource: backups,
    subject: "none",
    name: "leave_samples",
    label: "Start a clean community",
    description:
      "Everything that is here now, your own characters and anyone you invited included, is set aside in a file that is never deleted. You keep your account.",
    permission: "owner",
    tone: "danger",
    preview: "first",
    input: Type.Object({
      community_name: line("Community name"),
      rules: choice("Rules", {
        live: "Keep the rules as they are now",
        folder: "Go back to the rules in the server's folder",
      }),
    }),
    prepare: async ({ input }) =>
      input.rules === "folder" ? candidateOfFolder(options.rules) : undefined,
    async run(context) {
      const { tx, now, input, prepared, record } = context;
      await requireConfirmed(context);
      if (!(await hasSamples(tx))) throw conflict("This is not the sample community.");
      const earlier = (await ownBackups(tx, options)).filter(({ kind }) => kind !== "samples");
      if (earlier.some(isUnderWay))
        throw conflict("A backup is being made. Try again in a minute.");

      const aside = await addBackup(tx, options, "samples", now);
      record(
        { ...aboutBackup(aside), name: "The sample community" },
        { label: "Characters, history and every other user", after: "Set aside under Backups" },
        { label: "Your account", after: "Kept" },
        { label: "Rules", after: prepared ? "From the server's folder" : "Kept" },
      );
      if (context.isPreview) return {};

      await setAside(context, options, aside);
      // They are not backups of the new community, and the copy holds all that they do.
      await updateBackups(tx, earlier, { status: "expired", downloaded_at: null });
      await emptyCommunity(context);
      await restartRules(context, options.rules, prepared);
      await changeSettings(context, { name: input.community_name });
      context.afterCommit(async () => keeper.wake());
      return { id: aside.id };
    },
  });
}
