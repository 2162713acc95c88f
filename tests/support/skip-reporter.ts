import type { Reporter, TestCase, TestModule } from "vitest/node";

const RULE = "!".repeat(80);

/** Vitest marks a test that `-t` left out as skipped, though nobody asked for it. */
function wasAskedFor({ project, fullName }: TestCase): boolean {
  const pattern = project.globalConfig.testNamePattern;
  return !pattern || pattern.test(fullName.replaceAll(" > ", " "));
}

/** Says loudly what did not run. With RULEWARDEN_NO_SKIP=1, that fails the run. */
export class SkipReporter implements Reporter {
  constructor(readonly run: { lacksPostgres: boolean }) {}

  onTestRunEnd(modules: readonly TestModule[]): void {
    const skipped = modules.flatMap((module) => {
      const count = [...module.children.allTests("skipped")].filter(wasAskedFor).length;
      const hint = module.project.name === "browser" ? " (is Chromium installed?)" : "";
      return count > 0 ? `${count} in ${module.relativeModuleId}${hint}` : [];
    });
    if (this.run.lacksPostgres) {
      skipped.push("every test on PostgreSQL (set RULEWARDEN_TEST_POSTGRES to a postgres:// URL)");
    }
    if (skipped.length === 0) return;
    console.error([RULE, ...skipped.map((what) => `SKIPPED: ${what}`), RULE].join("\n"));
    if (process.env.RULEWARDEN_NO_SKIP === "1") process.exitCode = 1;
  }
}
