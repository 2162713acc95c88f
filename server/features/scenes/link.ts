import { invalid } from "../../runtime/index.ts";

const HOST = /^((www|ptb|canary)\.)?discord(app)?\.com\.?$/;
const PATH = /^\/channels((?:\/\d{1,20}){2,3})\/*$/i;
const DIRECT_MESSAGES = /^\/channels\/(@|%40)me\b/i;

export interface DiscordLink {
  /** In one spelling. Nothing of what was typed survives but its ids. */
  url: string;
  /** The last id. It stays text, because a number would round it. */
  id: string;
}

export function readLink(typed: string): DiscordLink {
  // Discord users put a link in angle brackets to hide its preview.
  const text = typed.trim().replace(/^<(.*)>$/, "$1");
  const url = URL.parse(/^https?:\/\//i.test(text) ? text : `https://${text}`);
  const path = url && HOST.test(url.host) ? url.pathname : "";
  if (DIRECT_MESSAGES.test(path)) {
    throw invalid({
      url: "Staff cannot open a direct message. Link to a channel of the community's server.",
    });
  }
  const ids = PATH.exec(path)?.[1]?.slice(1).split("/");
  if (!ids) {
    throw invalid({
      url: 'This is not a link to a Discord channel or message. Use "Copy Message Link" on the first post.',
    });
  }
  const plain = ids.map((id) => BigInt(id).toString());
  return { url: `https://discord.com/channels/${plain.join("/")}`, id: plain.at(-1) ?? "" };
}
