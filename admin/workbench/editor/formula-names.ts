import type { Completion } from "@codemirror/autocomplete";
import { COLLECTORS } from "../../../server/engine/formula/collections.ts";
import { FUNCTIONS } from "../../../server/engine/formula/functions.ts";
import type { Binding, Scope } from "../../../server/engine/formula/scope.ts";
import { Site } from "../../../server/engine/formula/site.ts";
import { describeType, type ValueType } from "../../../server/engine/formula/types.ts";
import type { Game } from "../../../server/engine/index.ts";
import { programOf } from "../../../server/engine/program.ts";

/** What stands before a final dot, such as `tables.weapons[x]`. */
const HOLDER = /((?:\w+(?:\[[^\]]*\])?\.)*\w+(?:\[[^\]]*\])?)\.$/;
const LONGEST_HOLDER = 200;

/** An entry that the game does not have yet gets the names that all of its kind share. */
function scopeAt(game: Game, [file, id = ""]: string[]): Scope {
  const { base, sheet, checks, operations } = programOf(game);
  if (file === "checks") return checks.get(id)?.scope ?? base;
  if (file === "tables") return base;
  return [...operations].find(([kind]) => kind === file)?.[1].get(id)?.scope ?? sheet.scope;
}

function named([label, binding]: [string, Binding]): Completion {
  return { label, detail: binding instanceof Map ? undefined : describeType(binding().type) };
}

function membersOf(type: ValueType): Completion[] {
  if (type.kind === "table" || type.kind === "map") {
    return type.table.rows.map(({ id, label }) => ({ label: id, detail: label }));
  }
  const members = type.kind === "row" ? type.table.columns : type.kind === "record" && type.fields;
  return Object.entries(members).map(([label, part]) => ({ label, detail: describeType(part) }));
}

/** The names that a formula at this path could go on with, after this text. */
export function formulaNames(game: Game, path: string[], text: string): Completion[] {
  const scope = scopeAt(game, path);
  if (!text.endsWith(".")) {
    const functions = [...FUNCTIONS.keys(), ...COLLECTORS.keys()];
    return [
      ...[...scope.names].map(named),
      ...functions.map((label) => ({ label, detail: "function", boost: -1 })),
    ];
  }
  const holder = HOLDER.exec(text.slice(-LONGEST_HOLDER))?.[1] ?? "";
  const group = scope.names.get(holder);
  if (group instanceof Map) return [...group].map(named);
  return membersOf(new Site([]).formula(holder, scope).type);
}
