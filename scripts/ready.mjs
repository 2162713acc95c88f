// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a
// fresh clone. It runs before any package is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { INSTALL_FAILED, requireCompiler, requireNode } from "./requirements.mjs";

const BUILD_INPUTS = ["server", "scripts", "admin", "docs", "vite.config.ts", "package-lock.json"];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** Output goes to standard error, which keeps `npm pack --json` readable. */
function run(words, failure) {
  const { status } = spawnSync(process.execPath, words, { stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  if (failure) console.error(`\n${failure}`);
  process.exit(status ?? 1);
}

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash("sha256");
  for (const file of paths.filter(existsSync).flatMap(filesUnder).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function whenChanged(stampFile, stamp, work) {
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  work();
  writeFileSync(stampFile, stamp);
}

function install() {
  requireCompiler();
  console.error("Installing packages. The first time can take a few minutes.");
  run([process.env.npm_execpath, "ci", "--include=dev", "--no-audit", "--no-fund"], INSTALL_FAILED);
}

function build() {
  console.error("Building Rulewarden.");
  rmSync("dist", { recursive: true, force: true });
  run([join("node_modules", "typescript", "bin", "tsc"), "-p", "tsconfig.build.json"]);
  // `npx rulewarden` makes it a program only the first time, and this is a new file.
  chmodSync(join("dist", "scripts", "cli.js"), 0o755);
  run([join("node_modules", "vite", "bin", "vite.js"), "build", "--logLevel", "warn"]);
}

requireNode();
// A native module is built for one version of Node.
const installStamp = `${process.versions.modules} ${fingerprint(["package-lock.json"])}`;
// `prepare` runs after npm's own install, so it only notes what is there. `npx` runs it too, with none.
const { npm_lifecycle_event: script, npm_command: command } = process.env;
const justInstalled = script === "prepare" && command !== "exec" && existsSync("node_modules");
whenChanged(join("node_modules", ".installed"), installStamp, justInstalled ? () => {} : install);
whenChanged(join("dist", ".built"), fingerprint(BUILD_INPUTS), build);
