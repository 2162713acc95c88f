import { Label } from "../engine/format/common.ts";
import {
  DEFAULT_CAPS,
  LIMITS,
  PERMISSIONS,
  type Permission,
  type Platform,
  ROLES,
} from "../engine/rules/platform.ts";
import { startsWith } from "./diagnostic.ts";
import type { Folder } from "./folder.ts";
import { canonical, withIds } from "./shape/canonical.ts";
import { closedObject, type Schema, setOf, valueAt } from "./shape/schema.ts";
import { listOf } from "./wording.ts";

/** Without these, nobody could put a mistake in the roles table right from the console. */
const OWNER_KEEPS: Permission[] = ["rules.edit", "rules.publish", "users.manage"];

const HOUSE = "The fields whose values are your own ruling.";

const role = closedObject(
  {
    label: Label,
    permissions: setOf(Object.keys(PERMISSIONS), "Anything that is not listed is denied."),
    house: setOf(["label", "permissions"], HOUSE),
  },
  ["label", "permissions"],
);

const limit = closedObject(
  {
    label: Label,
    value: { type: "integer", minimum: 1, maximum: 10_000, description: "Leave out for no limit." },
    house: setOf(["label", "value"], HOUSE),
  },
  ["label"],
);

function everyRow(ids: readonly string[], row: Schema, optional: string[] = []): Schema {
  return closedObject(Object.fromEntries([...ids, ...optional].map((id) => [id, row])), ids);
}

export const PLATFORM_SCHEMAS = {
  roles: everyRow(ROLES, role),
  limits: everyRow(LIMITS, limit, Object.keys(DEFAULT_CAPS)),
};

/** Meaningful only if the folder has no diagnostics afterwards. */
export function compilePlatform(folder: Folder): Platform {
  const names = Object.keys(PLATFORM_SCHEMAS);
  folder.expect(names, [], `The platform's tables are ${listOf(names, "and")}.`);
  const { faults, flaws } = folder.inspect(PLATFORM_SCHEMAS);
  for (const fault of faults) folder.report(fault);

  const path = ["owner", "permissions"];
  const granted = valueAt(folder.value("roles"), path);
  const lost = OWNER_KEEPS.filter((name) => Array.isArray(granted) && !granted.includes(name));
  if (lost.length > 0 && !flaws.some((flaw) => startsWith(flaw, ["roles", ...path]))) {
    folder.report({
      path: ["roles", ...path],
      message: `The Owner must keep ${listOf(lost, "and")}, or nobody could repair this table.`,
    });
  }

  const rows = (name: keyof Platform): unknown[] =>
    withIds(canonical(PLATFORM_SCHEMAS[name], folder.value(name)));
  return { roles: rows("roles"), limits: rows("limits") } as Platform;
}
