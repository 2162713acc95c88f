// What takes values that were stored under one version of a game to another. It is worked out from
// the steps of `carry_over.yaml` that only one of the two has, so it needs no record of its own.

import { isDeepStrictEqual } from "node:util";
import { isBlank, isReadable } from "../../engine/fields/readable.ts";
import { trackContent } from "../../engine/fields/violations.ts";
import type { CarryStep } from "../../engine/format/carry-over.ts";
import {
  asList,
  type Field,
  type Fields,
  findGame,
  type Game,
  kindsOfSheet,
  labelOf,
  mapEntries,
  rowLabel,
  type SheetEdit,
  sameValue,
  sheetFields,
  type Value,
  type Values,
} from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { readCell, Unreadable, writeCell } from "../../spreadsheet/index.ts";

export type CarriedRules = Pick<Game, "sheet" | "tables" | "carry_over">;

/** Is told of each value that cannot be carried over. That value stays as it is. */
export type Complain = (message: string) => void;

const IGNORE: Complain = () => {};

/** Equal to nothing on a sheet, so that the edit reads as built on, and its reversal is refused. */
const UNTRANSLATABLE = { "(retyped)": true };

/** The steps of one version that the other lacks, by id. */
function stepsOnlyIn(one: CarriedRules, other: CarriedRules): [string, CarryStep][] {
  return Object.entries(one.carry_over ?? {}).filter(
    ([id, step]) => !isDeepStrictEqual(step, other.carry_over?.[id]),
  );
}

/** A merge has none: only a sheet's own history says which of the two rows it had. */
function inverseOf({ merged, ...step }: CarryStep): CarryStep[] {
  const renamed = (["field", "row", "table"] as const).find((key) => step[key] !== undefined);
  return merged || !renamed ? [] : [{ ...step, [renamed]: step.to, to: step[renamed] ?? "" }];
}

/** How a field's values are stored. */
function shapeOf(field: Field): string {
  if (field.type === "track") return shapeOf(trackContent(field.marks));
  const table = "table" in field ? field.table : "";
  return `${field.type} ${table} ${"of" in field ? shapeOf(field.of) : ""}`;
}

export class Carry {
  readonly #steps: CarryStep[];
  readonly #fields: Fields;
  /** The steps that `to` lacks. */
  readonly undone: [string, CarryStep][];

  constructor(
    readonly from: CarriedRules,
    readonly to: Game,
  ) {
    this.undone = stepsOnlyIn(from, to);
    const steps = [
      ...this.undone.toReversed().flatMap(([, step]) => inverseOf(step)),
      ...stepsOnlyIn(to, from).map(([, step]) => step),
    ];
    this.#steps = steps.filter(({ field, group }) => !field || group === to.group?.id);
    this.#fields = Object.fromEntries(from.sheet.map((field) => [field.id, field]));
  }

  get isEmpty(): boolean {
    return this.#steps.length + this.undone.length === 0;
  }

  fieldId(id: string): string {
    return this.#steps.reduce((now, { field, to }) => (field === now ? to : now), id);
  }

  /** Whether a step names this field of the sheet, and its new type stores values in another way. */
  converts(id: string): boolean {
    const [was, is] = [this.#fields[id], sheetFields(this.to)[this.fieldId(id)]];
    if (!was || !is || !this.#steps.some(({ field }) => field === id)) return false;
    const shapes = [this.#retabled(was), is].map(shapeOf);
    return shapes[0] !== shapes[1] && !shapes.some((shape) => shape.includes("record"));
  }

  /** Whether any sheet could be stored differently. */
  get touchesSheets(): boolean {
    const steps = [...this.#steps, ...this.undone.map(([, step]) => step)];
    const uses = (field: Field): boolean => {
      if (field.type === "record") return Object.values(field.fields).some(uses);
      const own = field.type === "track" ? trackContent(field.marks) : field;
      const tables = "table" in own ? this.#membersOf(own.table) : [];
      const isRenamed = tables.some((id) => steps.some(({ table }) => table === id));
      return isRenamed || ("of" in own && uses(own.of));
    };
    return this.#steps.some(({ field }) => field) || this.from.sheet.some(uses);
  }

  /** A sheet, or any part of one. `others` are fields that it holds besides. */
  sheet(stored: Values, others: Fields = {}, complain = IGNORE): Values {
    const fields = { ...others, ...this.#fields };
    const ids = Object.keys(stored);
    const carried = ids
      .filter((id) => Object.hasOwn(fields, id))
      .map((id) => [this.fieldId(id), this.#whole(id, fields[id], stored[id], complain)]);
    const undeclared = ids.filter((id) => !Object.hasOwn(fields, id)).map((id) => [id, stored[id]]);
    return Object.fromEntries([...undeclared, ...carried]);
  }

  /** The input of a form, whose names do not change. */
  input(fields: Fields | undefined, values: Values, complain = IGNORE): Values {
    return mapEntries(values, (value, name) => this.value(fields?.[name], value, complain));
  }

  value(field: Field | undefined, value: Value, complain = IGNORE): Value {
    if (!field || value === undefined || !isReadable(field, value)) return value;
    switch (field.type) {
      case "choice":
        return this.#rowId(field.table, String(value));
      case "track":
        return this.value(trackContent(field.marks), value, complain);
      case "record":
        return this.input(field.fields, value as Values, complain);
      case "map":
        return this.#map(field, value as Values, complain);
      case "list": {
        const entries = asList(value).map((entry) => this.value(field.of, entry, complain));
        return field.unique ? [...new Set(entries)] : entries;
      }
      default:
        return value;
    }
  }

  /** A place on the sheet, and the field that it had. */
  place([root, ...rest]: SheetEdit["path"]): { path: SheetEdit["path"]; field: Field | undefined } {
    const path: SheetEdit["path"] = [this.fieldId(String(root))];
    let field: Field | undefined = this.#fields[String(root)];
    for (const step of rest) {
      if (field?.type === "track") field = trackContent(field.marks);
      path.push(field?.type === "map" ? this.#rowId(field.table, String(step)) : step);
      if (field?.type === "record") field = field.fields[String(step)];
      else field = field && "of" in field ? field.of : undefined;
    }
    return { path, field };
  }

  /** An edit as it would have been made under the other rules. */
  edit(edit: SheetEdit): SheetEdit {
    const id = String(edit.path[0]);
    const { path, field } = this.place(edit.path);
    if (edit.op === "set" && path.length === 1) {
      const [before, after] = [edit.before, edit.after].map((it) => this.#whole(id, field, it));
      return { ...edit, path, before, after };
    }
    if (this.converts(id)) return { op: "set", path: path.slice(0, 1), after: UNTRANSLATABLE };
    if (edit.op === "add") return { ...edit, path };
    if (edit.op === "set") {
      const [before, after] = [edit.before, edit.after].map((it) => this.value(field, it));
      return { ...edit, path, before, after };
    }
    const entry = field?.type === "list" ? field.of : undefined;
    return { ...edit, path, value: this.value(entry, edit.value) };
  }

  /** A value changes type as a cell would, if it were exported and imported. */
  #whole(id: string, was: Field | undefined, value: Value, complain = IGNORE): Value {
    const carried = this.value(was, value, complain);
    const is = sheetFields(this.to)[this.fieldId(id)];
    if (!was || !is || !this.converts(id) || !isReadable(was, value)) return carried;
    try {
      const isEmpty = carried === undefined;
      return isEmpty
        ? carried
        : readCell(this.to, is, writeCell(this.to, this.#retabled(was), carried));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      complain(`${labelOf(was, id)} cannot be converted. ${error.message}`);
      return carried;
    }
  }

  #map({ table, of }: Field & { type: "map" }, map: Values, complain: Complain): Values {
    const isUnset = (value: Value): boolean =>
      isBlank(value) || sameValue(value, of.default as Value);
    const carried: Values = {};
    for (const [row, entry] of Object.entries(map)) {
      const [id, value] = [this.#rowId(table, row), this.value(of, entry, complain)];
      const other = carried[id];
      if (other === undefined || isUnset(other)) carried[id] = value;
      else if (!isUnset(value) && !sameValue(value, other)) {
        const label = rowLabel(this.to, this.#tableId(table), id);
        complain(`Two rows become ${label}, and this has a different value for each.`);
        return map;
      }
    }
    return carried;
  }

  #membersOf(table: string): string[] {
    return this.from.tables.find(({ id }) => id === table)?.union ?? [table];
  }

  #tableId(id: string): string {
    return this.#steps.reduce((now, { table, row, to }) => (table === now && !row ? to : now), id);
  }

  #rowId(table: string, id: string): string {
    let tables = this.#membersOf(table);
    let row = id;
    for (const step of this.#steps) {
      if (!tables.includes(step.table ?? "")) continue;
      if (!step.row) tables = tables.map((each) => (each === step.table ? step.to : each));
      else if (step.row === row) row = step.to;
    }
    return row;
  }

  #retabled(field: Field): Field {
    const own = "table" in field ? { ...field, table: this.#tableId(field.table) } : field;
    return "of" in own ? { ...own, of: this.#retabled(own.of) } : own;
  }
}

/** For each kind of sheet that both rule sets have, what takes its values from one to the other. */
export function carriesBetween(rules: RuleSet, next: RuleSet): [Game, Carry][] {
  return kindsOfSheet(rules).flatMap((live): [Game, Carry][] => {
    const successor = findGame(next, live.id);
    const carry = successor && new Carry(live, successor);
    return carry && !carry.isEmpty ? [[live, carry]] : [];
  });
}
