import { RuleError } from "./errors.ts";
import { asList, isValues, member, type Sheet, sameValue, type Value } from "./values.ts";

/** A field or row by name, or a record in a list by its id. */
export type PathStep = string | { id: string };

/** One change that was made to a sheet, with all that is needed to take it back. */
export type SheetEdit =
  | { op: "set"; path: PathStep[]; before?: Value; after?: Value }
  | { op: "add"; path: PathStep[]; amount: number }
  | { op: "append"; path: PathStep[]; value: Value; index?: number }
  | { op: "remove"; path: PathStep[]; value: Value; index: number };

export function readAt(sheet: Sheet, path: PathStep[]): Value {
  return path.reduce<Value>((holder, step) => {
    if (typeof step === "string") return member(holder, step);
    return asList(holder).find((entry) => member(entry, "id") === step.id);
  }, sheet);
}

function writeAt(holder: Value, [step, ...rest]: PathStep[], value: Value): Value {
  if (step === undefined) return value;
  if (typeof step === "string") {
    const next = {
      ...(isValues(holder) ? holder : {}),
      [step]: writeAt(member(holder, step), rest, value),
    };
    if (next[step] === undefined) delete next[step];
    return next;
  }
  const list = asList(holder);
  const index = list.findIndex((entry) => member(entry, "id") === step.id);
  if (index < 0) throw new RuleError("That entry is not on the sheet.");
  const entry = writeAt(list[index], rest, value);
  return entry === undefined ? list.toSpliced(index, 1) : list.with(index, entry);
}

/** A record is known by its id, and anything else by its value. */
export function indexOfEntry(list: Value[], wanted: Value): number {
  const id = member(wanted, "id");
  return list.findLastIndex((entry) =>
    id ? member(entry, "id") === id : sameValue(entry, wanted),
  );
}

export function applyEdit(sheet: Sheet, edit: SheetEdit): Sheet {
  return writeAt(sheet, edit.path, editedValue(readAt(sheet, edit.path), edit)) as Sheet;
}

/** What an edit makes of the value at its path. */
export function editedValue(current: Value, edit: SheetEdit): Value {
  const list = asList(current);
  switch (edit.op) {
    case "set":
      return edit.after;
    case "add":
      return ((current as number | undefined) ?? 0) + edit.amount;
    case "append":
      return list.toSpliced(edit.index ?? list.length, 0, edit.value);
    case "remove":
      return list.toSpliced(edit.index, 1);
  }
}

export interface Reverted {
  sheet: Sheet;
  /** What taking them back changed. */
  edits: SheetEdit[];
  /** The edits that cannot be taken back, because a later change built on them. */
  conflicts: SheetEdit[];
}

/**
 * Takes edits back, on the sheet as it now stands. What is gone already stays gone. `since` are the
 * later edits that stay, because an equal value on the sheet may be their doing.
 */
export function revertEdits(start: Sheet, made: SheetEdit[], since: SheetEdit[] = []): Reverted {
  const result: Reverted = { sheet: start, edits: [], conflicts: [] };
  for (const edit of made.toReversed()) {
    const inverse = inverseOn(result.sheet, edit);
    if (inverse === "conflict" || (inverse && since.some((later) => supersedes(later, edit)))) {
      result.conflicts.push(edit);
    } else if (inverse) {
      result.sheet = applyEdit(result.sheet, inverse);
      result.edits.push(inverse);
    }
  }
  return result;
}

function inverseOn(sheet: Sheet, edit: SheetEdit): SheetEdit | "conflict" | undefined {
  const { path } = edit;
  const current = readAt(sheet, path);
  switch (edit.op) {
    case "set":
      if (!sameValue(current, edit.after)) return "conflict";
      return { op: "set", path, before: current, after: edit.before };
    case "add":
      return current === undefined ? "conflict" : { op: "add", path, amount: -edit.amount };
    case "remove":
      return { op: "append", path, value: edit.value, index: edit.index };
    case "append": {
      const list = asList(current);
      const index = indexOfEntry(list, edit.value);
      if (index < 0) return undefined;
      if (!sameValue(list[index], edit.value)) return "conflict";
      return { op: "remove", path, value: edit.value, index };
    }
  }
}

/** Whether a later edit wrote over what an earlier one left, or took away what it appended. */
function supersedes(later: SheetEdit, earlier: SheetEdit): boolean {
  if (earlier.op === "remove") return false;
  const erases = later.op === "set" || (later.op === "remove" && earlier.op === "append");
  return erases && buildsOn(later, earlier);
}

/** Whether a later edit changed what an earlier one wrote. */
export function buildsOn(later: SheetEdit, earlier: SheetEdit): boolean {
  const [first, second] = [touchedPath(later), touchedPath(earlier)];
  return first.every((step, index) => index >= second.length || sameValue(step, second[index]));
}

function touchedPath(edit: SheetEdit): PathStep[] {
  if (edit.op === "set" || edit.op === "add") return edit.path;
  return [...edit.path, { id: String(member(edit.value, "id") ?? edit.value) }];
}
