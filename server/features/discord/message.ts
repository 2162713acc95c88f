import { type APIInteractionResponseCallbackData, MessageFlags } from "discord-api-types/v10";
import type { Context } from "../../runtime/index.ts";

const MAX_CONTENT = 2000;

export type Message = Pick<
  APIInteractionResponseCallbackData,
  "content" | "allowed_mentions" | "flags" | "components"
>;

/** Never parts a character, nor a backslash from what it escapes. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit - 1).replace(/\p{Surrogate}$|\\+$/u, "")}…`;
}

/** Packs lines into as few texts as Discord's limit allows. */
export function pack(lines: readonly string[], limit = MAX_CONTENT): string[] {
  const texts: string[] = [];
  for (const line of lines.flatMap((each) => each.split("\n")).filter(Boolean)) {
    const last = texts.at(-1);
    if (last !== undefined && last.length + line.length < limit) {
      texts[texts.length - 1] = `${last}\n${line}`;
    } else {
      texts.push(clip(line, limit));
    }
  }
  return texts;
}

/** As many of the lines as fit one message, and always the footer. */
export function abridge(lines: readonly string[], footer: string): string {
  const more = "…and more, in the console.";
  const [first, rest] = pack(lines, MAX_CONTENT - more.length - footer.length - 2);
  return [first, rest && more, footer].filter(Boolean).join("\n");
}

export function mention(discordId: string): string {
  return `<@${discordId}>`;
}

/** It can notify nobody but those in `mentions`, whatever its text says. */
export function messageOf(
  content: string,
  { mentions = [], ephemeral = false }: { mentions?: readonly string[]; ephemeral?: boolean } = {},
): Message {
  const users = [...new Set(mentions)].filter((id) => content.includes(mention(id)));
  const flags = MessageFlags.SuppressEmbeds | (ephemeral ? MessageFlags.Ephemeral : 0);
  return { content, allowed_mentions: { parse: [], users }, flags };
}

/** Empty without a configured address: a request's own Host header is whatever its sender likes. */
export function consoleLink({ runtime }: Context, label: string, route: string): string {
  return runtime.publicUrl ? `[${label}](<${runtime.publicUrl}/#${route}>)` : "";
}
