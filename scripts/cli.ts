#!/usr/bin/env node
import type { Command } from "commander";
import { keepMemorySmall } from "./memory.ts";
import { runProgram } from "./program.ts";

/** Only the command that is asked for is loaded, so `try` never waits for the server's modules. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  init: () => import("./commands/init.ts"),
  serve() {
    keepMemorySmall();
    return import("./commands/serve.ts");
  },
  check: () => import("./commands/check.ts"),
  generate: () => import("./commands/generate.ts"),
  try: () => import("./commands/try.ts"),
  publish: () => import("./commands/publish.ts"),
  pull: () => import("./commands/pull.ts"),
  upgrade: () => import("./commands/upgrade.ts"),
  user: () => import("./commands/user.ts"),
  token: () => import("./commands/token.ts"),
  verify: () => import("./commands/verify.ts"),
  backup: () => import("./commands/backup.ts"),
  restore: () => import("./commands/restore.ts"),
  export: () => import("./commands/export.ts"),
  import: () => import("./commands/import.ts"),
  odds: () => import("./commands/odds.ts"),
  plan: () => import("./commands/plan.ts"),
  simulate: () => import("./commands/simulate.ts"),
};

const words = process.argv.slice(2);
const named = Object.entries(COMMANDS).filter(([name]) => words.includes(name));
const wanted = named.length > 0 ? named : Object.entries(COMMANDS);
const modules = await Promise.all(wanted.map(([, load]) => load()));
await runProgram(modules.map((module) => module.command));
