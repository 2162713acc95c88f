import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Types are left out, since they are gone at run time. So are screens that load later. */
const IMPORT = /^(?:import|export) (?!type )[^;]*? from "(\.[^"]+)";/gm;

/** A feature, a folder or file of the engine, or else a folder or file of the server or console. */
function partOf(file: string): string {
  const isSplit = /^server\/(features|engine)\//.test(file);
  return file
    .split("/")
    .slice(0, isSplit ? 3 : 2)
    .join("/");
}

function importsByPart(): Map<string, Set<string>> {
  const imports = new Map<string, Set<string>>();
  for (const root of ["server", "admin"]) {
    for (const name of readdirSync(root, { recursive: true, encoding: "utf8" })) {
      const file = posix.join(root, name.replaceAll("\\", "/"));
      if (!/\.tsx?$/.test(file)) continue;
      const imported = imports.get(partOf(file)) ?? new Set();
      for (const [, path] of readFileSync(file, "utf8").matchAll(IMPORT)) {
        imported.add(partOf(posix.join(posix.dirname(file), path)));
      }
      imported.delete(partOf(file));
      imports.set(partOf(file), imported);
    }
  }
  return imports;
}

function cyclesIn(imports: Map<string, Set<string>>): string[] {
  const seen = new Set<string>();
  function from(part: string, way: string[]): string[] {
    if (way.includes(part)) return [[...way.slice(way.indexOf(part)), part].join(" > ")];
    if (seen.has(part)) return [];
    seen.add(part);
    return [...(imports.get(part) ?? [])].flatMap((next) => from(next, [...way, part]));
  }
  return [...imports.keys()].flatMap((part) => from(part, []));
}

test("no two parts of the code import each other, however far around", () => {
  const imports = importsByPart();
  expect(cyclesIn(imports)).toEqual([]);

  imports.get("admin/kit")?.add("admin/characters");
  expect(cyclesIn(imports).join()).toContain("admin/kit > admin/characters");
});
