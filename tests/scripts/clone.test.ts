// The commands of someone who has a clone, and has installed nothing else.
import { exec, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../operations/support/stores.ts";

const onPosix = test.skipIf(process.platform === "win32");

test("in a community's folder, npx and npm run both check that community's rules", async () => {
  mkdirSync("data", { recursive: true });
  const folder = mkdtempSync(join("data", "test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const env = {
    ...process.env,
    npm_config_cache: await scratchFolder(),
    npm_config_offline: "true",
    // Or npx might build again under the other tests' feet.
    npm_config_ignore_scripts: "true",
  };
  const run = (command: string, cwd: string) => promisify(exec)(command, { cwd, env });

  await run("npx rulewarden init my-community --blank couriers", folder);
  for (const command of ["npx rulewarden check", "npm run rulewarden -- check"]) {
    const { stdout } = await run(command, join(folder, "my-community"));
    expect(stdout).toContain("No problems in 1 game,");
  }
});

/** What `npm start` does first, on a computer with no compiler. Stand-ins install and build. */
async function getReady(node: string, npmExitCode = 0) {
  const folder = await scratchFolder();
  for (const name of ["ready.mjs", "requirements.mjs"]) {
    cpSync(join("scripts", name), join(folder, "scripts", name));
  }
  const files = {
    "version.cjs": `Object.defineProperty(process.versions, "node", { value: "${node}" });`,
    "npm.cjs": `fs.writeFileSync("installed", ""); process.exit(${npmExitCode});`,
    "node_modules/typescript/bin/tsc": `fs.cpSync("installed", "dist/scripts/cli.js");`,
    "node_modules/vite/bin/vite.js": "",
  };
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `const fs = require("node:fs"); ${code}`);
  }
  const { status, stderr } = spawnSync(
    process.execPath,
    ["--require", "./version.cjs", "scripts/ready.mjs"],
    { cwd: folder, env: { PATH: folder, npm_execpath: "npm.cjs" }, encoding: "utf8" },
  );
  return { folder, status, stderr, installed: existsSync(join(folder, "installed")) };
}

onPosix.for([
  ["20.19.0", /lacks Python 3, make, and a C\+\+ compiler\.\nInstall Node 24/],
  ["20.18.3", /cannot run on Node 20\.18\.3\.\nInstall Node 24/],
  ["21.7.3", /cannot run on Node 21\.7\.3\.\nInstall Node 24/],
  ["22.11.0", /cannot run on Node 22\.11\.0\.\nInstall Node 24/],
  ["18.20.0", /cannot run on Node 18/],
] as const)(
  "Node %s is told what is missing before anything is installed",
  async ([node, said]) => {
    const stderr = expect.stringMatching(said);
    expect(await getReady(node)).toMatchObject({ status: 1, installed: false, stderr });
  },
);

onPosix("Node 24 needs no compiler, and each build leaves a program that npx can run", async () => {
  const { folder, status } = await getReady("24.0.0");
  expect([status, statSync(join(folder, "dist/scripts/cli.js")).mode & 0o111]).toEqual([0, 0o111]);
});

test("an install that fails ends with where to look", async () => {
  const stderr = expect.stringMatching(/docs\/deployment\.md says what to do\.\n$/);
  expect(await getReady("24.0.0", 7)).toMatchObject({ status: 7, stderr });
});
