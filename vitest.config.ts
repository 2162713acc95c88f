import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { SkipReporter } from "./tests/support/skip-reporter.ts";

/** These run once on each store. */
const STORE_TESTS = [
  "tests/{store,runtime,http,features}/**/*.test.ts",
  "tests/operations/{each-store,fuzz}/**/*.test.ts",
];
const POSTGRES_TESTS = "tests/operations/postgres/**/*.test.ts";
const SOAK_TESTS = "tests/**/*.soak.test.ts";
const BROWSER_TESTS = "tests/browser/**/*.test.ts";
const MAIN_JOB = "tests/browser/main-job.test.ts";

type Project = NonNullable<TestProjectInlineConfiguration["test"]>;

const unit: Project = {
  name: "unit",
  include: ["tests/**/*.test.ts"],
  exclude: [...STORE_TESTS, POSTGRES_TESTS, BROWSER_TESTS],
};
const sqlite: Project = { name: "sqlite", include: STORE_TESTS };
const postgres: Project = {
  name: "postgres",
  include: [...STORE_TESTS, POSTGRES_TESTS],
  env: { RULEWARDEN_TEST_STORE: "postgres", RULEWARDEN_TEST_SOAK: "long" },
};
const long: Project = {
  name: "long",
  include: [SOAK_TESTS],
  exclude: [POSTGRES_TESTS, BROWSER_TESTS],
  env: { RULEWARDEN_TEST_SOAK: "long" },
};
const browser: Project = {
  name: "browser",
  include: [BROWSER_TESTS],
  globalSetup: "tests/browser/support/build-once.ts",
};
/** It runs the built server, so it needs no other build of the console. */
const mainJob: Project = { name: "browser", include: [MAIN_JOB] };

const hasPostgres = Boolean(process.env.RULEWARDEN_TEST_POSTGRES);

/** `--mode quick` is `npm test`, and `--mode rest` is all that it leaves out. The default is both. */
function projectsOf(mode: string): Project[] {
  if (mode === "quick") return [unit, sqlite, mainJob];
  const slow = hasPostgres ? [long, postgres] : [long];
  if (mode === "rest") return [...slow, { ...browser, exclude: [MAIN_JOB] }];
  return [unit, sqlite, ...slow, browser];
}

export default defineConfig(({ mode }) => ({
  test: {
    // Most tests wait for a server or a browser, so even two cores take two at a time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // Loading the server and compiling the rules take longer than most files' tests do.
    // So a worker keeps its modules from one file to the next.
    isolate: false,
    // No test, and no process that one starts, can connect to an outside host.
    execArgv: ["--require", fileURLToPath(new URL("tests/support/offline.cjs", import.meta.url))],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ["default", new SkipReporter({ lacksPostgres: mode !== "quick" && !hasPostgres })],
    projects: projectsOf(mode).map((test) => ({ extends: true, test })),
  },
}));
