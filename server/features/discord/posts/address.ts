import { invalid } from "../../../runtime/index.ts";
import { SNOWFLAKE } from "../settings.ts";

const ORIGIN = /^https:\/\/((www|ptb|canary)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?(\/webhooks\/\d{17,20}\/[\w-]{20,200})\/?$/;

/** Only the webhook's id, token and thread are kept, so no address can lead anywhere but Discord. */
export function webhookPath(typed: string): string {
  const url = URL.parse(typed.trim().replace(/^<(.*)>$/, "$1"));
  const path = url && ORIGIN.test(url.origin) ? PATH.exec(url.pathname)?.[1] : undefined;
  const thread = url?.searchParams.get("thread_id");
  if (!path || (thread && !SNOWFLAKE.test(thread))) {
    throw invalid({
      address: 'This is not the address of a Discord webhook. Use "Copy Webhook URL" in Discord.',
    });
  }
  // Without `wait`, Discord reports success for a message that it did not save.
  return `${path}?wait=true${thread ? `&thread_id=${thread}` : ""}`;
}
