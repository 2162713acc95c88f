import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Manifest } from "vite";
import { expect, inject, test } from "vitest";

const BUDGET_BYTES = 450_000;

function filesOf(manifest: Manifest, name: string, seen = new Set<string>()): string[] {
  if (seen.has(name)) return [];
  seen.add(name);
  const { file, css = [], imports = [] } = manifest[name];
  return [file, ...css, ...imports.flatMap((other) => filesOf(manifest, other, seen))];
}

test("the shell, sign-in, dashboard and font load in under 450 kB gzipped", async ({
  annotate,
}) => {
  const folder = inject("consoleDir");
  const manifest: Manifest = JSON.parse(
    await readFile(join(folder, ".vite", "manifest.json"), "utf8"),
  );

  const firstScreens = ["index.html", "sign-in/SignInPage.tsx", "dashboard/Dashboard.tsx"];
  const font = Object.values(manifest)
    .flatMap(({ assets = [] }) => assets)
    .filter((file) => file.includes("inter-latin-wght"));
  const files = new Set([...font, ...firstScreens.flatMap((name) => filesOf(manifest, name))]);
  const contents = await Promise.all([...files].map((file) => readFile(join(folder, file))));
  const bytes = contents.reduce((sum, content) => sum + gzipSync(content).length, 0);

  await annotate(`${Math.round(bytes / 1000)} kB gzipped`);
  expect(font).toHaveLength(1);
  expect(bytes).toBeLessThan(BUDGET_BYTES);
});
