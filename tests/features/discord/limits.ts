// The limits in Discord's API documentation, as the fake enforces them.
import type { Json } from "../../support/client.ts";

function broken(rules: Record<string, boolean>): string[] {
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

function within(text: unknown, limit: number): boolean {
  return typeof text === "string" && text.length >= 1 && text.length <= limit;
}

export function messageFaults({ content, allowed_mentions: allowed }: Json): string[] {
  return broken({
    "Content has 1 to 2000 characters.": within(content, 2000),
    "At most 100 users may be mentioned.": (allowed?.users?.length ?? 0) <= 100,
    "Users are parsed or listed, never both.": !(
      allowed?.parse?.includes("users") && allowed.users?.length
    ),
  });
}

/** Whom a message would notify. Without `allowed_mentions`, that is everyone it names. */
export function notified({ content, allowed_mentions: allowed }: Json): string[] {
  const { parse = [], users = [] } = allowed ?? { parse: ["users", "everyone"] };
  const named = [...content.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id);
  const everyone = parse.includes("everyone") && /@(everyone|here)/.test(content);
  return [
    ...named.filter((id) => parse.includes("users") || users.includes(id)),
    ...(everyone ? ["everyone"] : []),
  ];
}

export function commandFaults(command: Json): string[] {
  const options: Json[] = command.options ?? [];
  const all = [command, ...options];
  return broken({
    "A name has 1 to 32 lower-case characters.": all.every(({ name }) =>
      /^[-_a-z\d]{1,32}$/.test(name),
    ),
    "A description has 1 to 100 characters.": all.every(({ description }) =>
      within(description, 100),
    ),
    "A command has at most 25 options.": options.length <= 25,
    "Options have distinct names.":
      new Set(options.map(({ name }) => name)).size === options.length,
    "Required options come first.": options.every(
      (option, index) => !option.required || index === 0 || options[index - 1].required === true,
    ),
  });
}

export function interactionAnswerFaults(asked: number, { type, data }: Json): string[] {
  if (asked === 2 && type === 4) return messageFaults(data);
  if (asked === 2 && type === 5) return [];
  if (asked !== 4 || type !== 8) return [`Type ${type} does not answer type ${asked}.`];
  return broken({
    "There are at most 25 choices.": data.choices.length <= 25,
    "A choice has 1 to 100 characters.": data.choices.every(
      ({ name, value }: Json) => within(name, 100) && within(value, 100),
    ),
  });
}
