import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { SkipReporter } from "./tests/support/skip-reporter.ts";

/** These run once on each store. */
const STORE_TESTS = "tests/{store,runtime,http,features}/**/*.test.ts";
const BROWSER_TESTS = "tests/browser/**/*.test.ts";

function onStore(name: "sqlite" | "postgres"): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: { name, include: [STORE_TESTS], env: { RULEWARDEN_TEST_STORE: name } },
  };
}

export default defineConfig({
  test: {
    // Most tests wait for a server or a browser, so even two cores take two at a time.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    reporters: ["default", new SkipReporter()],
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: [STORE_TESTS, BROWSER_TESTS],
        },
      },
      onStore("sqlite"),
      ...(process.env.RULEWARDEN_TEST_POSTGRES ? [onStore("postgres")] : []),
      {
        extends: true,
        test: {
          name: "browser",
          include: [BROWSER_TESTS],
          globalSetup: "tests/browser/support/build-once.ts",
        },
      },
    ],
  },
});
