import { type Command, InvalidArgumentError, Option } from "commander";
import { type App, openApp } from "../server/app.ts";
import { requireCommunity } from "../server/archive/index.ts";
import { findUserByName } from "../server/features/users/index.ts";
import type { SharedOptions } from "./program.ts";

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new InvalidArgumentError(
      "Give an address without a path, such as https://rp.example.org.",
    );
  }
  return url.origin;
}

export function publicUrlOption(): Option {
  return new Option("--public-url <url>", "where people reach the console, for links").argParser(
    parseOrigin,
  );
}

/** Opens the community for one command. */
export async function withCommunity<Result>(
  command: Command,
  work: (app: App) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const options = command.optsWithGlobals<SharedOptions & { publicUrl?: string }>();
  if (!create) await requireCommunity(options.db);
  const app = await openApp(options);
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}

export async function userIdNamed({ runtime }: App, name: string): Promise<string> {
  const user = await findUserByName(runtime.store.db, name);
  if (!user) throw new Error(`There is no user named "${name}".`);
  return user.id;
}
