import { copyFileSync } from "node:fs";
import { FORMAT_VERSION } from "../../../server/store/index.ts";
import { scratchDatabase } from "./stores.ts";

export const FORMATS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

/** Opening a database upgrades it, so a test takes a copy of the fixture. */
export async function copyOf(format: number): Promise<string> {
  const copy = await scratchDatabase("sqlite");
  copyFileSync(`tests/fixtures/formats/${format}.db`, copy);
  return copy;
}
