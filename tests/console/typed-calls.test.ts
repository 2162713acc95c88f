import { execFile } from "node:child_process";
import { cp, readFile, symlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratchFolder } from "../compiler/folder.ts";

const RENAMES: [file: string, from: string, to: string][] = [
  ["events/actions/amend.ts", 'name: "amend"', 'name: "mend"'],
  ["characters/actions/corrections.ts", "currency: ", "coin: "],
];

test("renaming an action or its input on the server stops the console from compiling", async () => {
  const folder = await scratchFolder();
  for (const part of ["admin", "server", "generated", "scripts", "tsconfig.json", "package.json"]) {
    await cp(part, join(folder, part), { recursive: true });
  }
  await symlink(resolve("node_modules"), join(folder, "node_modules"), "junction");
  for (const [file, from, to] of RENAMES) {
    const path = join(folder, "server", "features", file);
    await writeFile(path, (await readFile(path, "utf8")).replace(from, to));
  }
  const tsc = [resolve("node_modules", "typescript", "bin", "tsc"), "-p", "tsconfig.json"];
  const { stdout } = await promisify(execFile)(process.execPath, tsc, { cwd: folder }).catch(
    (failure) => failure,
  );
  expect(stdout).toMatch(/Amending.tsx.*"amend"/);
  expect(stdout).toMatch(/CharacterActions.tsx.*'currency'/);
});
