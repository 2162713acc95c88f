import { rm } from "node:fs/promises";
import type { TestProject } from "vitest/node";
import { buildConsole } from "./build.ts";

declare module "vitest" {
  interface ProvidedContext {
    consoleDir: string;
  }
}

/** One build serves every browser test, since Vite refuses to build a project twice at once. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const folder = await buildConsole();
  project.provide("consoleDir", folder);
  return () => rm(folder, { recursive: true });
}
