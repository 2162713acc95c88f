import { expect } from "vitest";

/**
 * How much work a soak test does. A file named `*.soak.test.ts` runs short in the quick suite, and
 * again, long, in the full one. So it should hold nothing but soak tests.
 *
 *   const FIGHTS = soak({ short: 200, long: 2000 });
 */
export function soak<Size>(sizes: { short: Size; long: Size }): Size {
  if (!expect.getState().testPath?.endsWith(".soak.test.ts")) {
    throw new Error("Name this file *.soak.test.ts, or its long run will never happen.");
  }
  return process.env.RULEWARDEN_TEST_SOAK === "long" ? sizes.long : sizes.short;
}
