import type { Feature } from "../../runtime/index.ts";
import {
  accountActions,
  accountQuery,
  forgetAccount,
  ownAccount,
  unlinkAfterReset,
} from "./accounts/account.ts";
import { signInQueries } from "./accounts/sign-in.ts";
import { checkQuery } from "./check.ts";
import { Discord } from "./client.ts";
import { interactions } from "./commands/endpoint.ts";
import { registerCommands } from "./commands/register.ts";
import { dropForms, formSweeper, ownEntries } from "./play/forms.ts";
import { announce } from "./posts/announce.ts";
import { deliveryWorker } from "./posts/deliver.ts";
import { dropWaiting } from "./posts/outbox.ts";
import { deadWebhooks, webhookActions, webhooks } from "./posts/webhooks.ts";
import { configure, offerQuery, settingsQuery } from "./settings.ts";

/** `site` is where Discord is. Only tests give another. */
export function discordFeature(site?: string, publicUrl?: string) {
  const discord = new Discord(site, publicUrl);
  const commands = interactions(discord);
  return {
    resources: [webhooks],
    actions: [configure, registerCommands(discord), ...accountActions, ...webhookActions],
    queries: [
      offerQuery,
      settingsQuery(discord),
      checkQuery(discord),
      accountQuery,
      ...signInQueries(discord),
      ...commands.queries,
    ],
    workers: [deliveryWorker(discord), formSweeper, ...commands.workers],
    waiting: deadWebhooks,
    async observe(context, finished): Promise<void> {
      await unlinkAfterReset(context, finished);
      await announce(context, finished);
    },
    async erase({ tx }, userId): Promise<void> {
      await forgetAccount(tx, userId);
      // Any post that has yet to leave, and anyone's open form, may hold their name or words.
      await dropWaiting(tx);
      await dropForms(tx);
    },
    ownData: async (context) => ({
      discord_account: (await ownAccount(context)).linked,
      discord_forms: await ownEntries(context),
    }),
  } satisfies Feature;
}
