import { rowsOf } from "../../display/describe.ts";
import { indexOfEntry, type PathStep, readAt, type SheetEdit } from "../../edits.ts";
import { boundsOf } from "../../fields/limits.ts";
import type { Direction } from "../../format/encounter.ts";
import type { Field } from "../../format/field.ts";
import type { Game } from "../../format/game.ts";
import {
  asList,
  isValues,
  member,
  type Sheet,
  sameValue,
  type Value,
  type Values,
} from "../../values.ts";

/** A value as the encounter found it, and as it left it. */
type Snapshots<Each = Value> = [was: Each, is: Each];

/** One thing that an encounter changed, fitted to the sheet as it stands now. */
export interface Carried {
  path: PathStep[];
  direction: Direction;
  /** None where nothing of it can be done any more. */
  edit: SheetEdit | undefined;
  /** What happened to the sheet meanwhile leaves no room for all of it. */
  isCut: boolean;
}

interface Destination {
  game: Game;
  sheet: Sheet;
  today: number;
  newId(): string;
}

const BOXES: Field = { type: "number", min: 0 };

function partOf(field: Field, key: string): Field | undefined {
  if (field.type === "map") return field.of;
  if (field.type === "record") return field.fields[key];
  return field.type === "track" ? BOXES : undefined;
}

/** A later row is more, and so is a flag that is set or a value that is given. */
function directionOf(game: Game, field: Field, [was, is]: Snapshots): Direction {
  if (field.type !== "choice") return is === undefined || is === false ? "less" : "more";
  const ids: Value[] = rowsOf(game, field.table).map(({ id }) => id);
  return ids.indexOf(is) > ids.indexOf(was) ? "more" : "less";
}

function carried(field: Field, path: PathStep[], [was, is]: Snapshots, to: Destination): Carried[] {
  if (sameValue(was, is)) return [];
  const current = readAt(to.sheet, path);
  const isCleared = current === undefined && was !== undefined;
  if (typeof is === "number" && !isCleared) {
    return [carriedNumber(field, path, is - Number(was ?? 0), current)];
  }
  if (field.type === "list") return carriedList(field.of, path, [asList(was), asList(is)], to);
  if (isValues(is) && isValues(current)) {
    return Object.keys({ ...(isValues(was) && was), ...is }).flatMap((key) => {
      const part = partOf(field, key);
      return part ? carried(part, [...path, key], [member(was, key), is[key]], to) : [];
    });
  }
  const direction = directionOf(to.game, field, [was, is]);
  if (sameValue(current, was)) {
    const edit: SheetEdit = { op: "set", path, before: current, after: is };
    return [{ path, direction, edit, isCut: false }];
  }
  // Two choices or texts cannot be added up, so the correction stands.
  return [{ path, direction, edit: undefined, isCut: field.type !== "text" }];
}

function carriedNumber(field: Field, path: PathStep[], change: number, current: Value): Carried {
  const from = Number(current ?? 0);
  const { min, max } = boundsOf(field);
  // A number that is already out of bounds is only kept from going further.
  const after = Math.min(Math.max(from + change, Math.min(min, from)), Math.max(max, from));
  const direction = change < 0 ? "less" : "more";
  const moved = { path, direction, isCut: after !== from + change } as const;
  if (current === undefined) return { ...moved, edit: { op: "set", path, after } };
  return { ...moved, edit: after === from ? undefined : { op: "add", path, amount: after - from } };
}

/** The entries of one list that the other has no twin for. */
function without(list: Value[], twins: Value[]): Value[] {
  return twins.reduce<Value[]>((left, twin) => {
    const index = indexOfEntry(left, twin);
    return index < 0 ? left : left.toSpliced(index, 1);
  }, list);
}

function carriedList(
  of: Field,
  path: PathStep[],
  [was, is]: Snapshots<Value[]>,
  to: Destination,
): Carried[] {
  const changes: Carried[] = [];
  let list = asList(readAt(to.sheet, path));
  for (const gone of without(was, is)) {
    const index = indexOfEntry(list, gone);
    const isGone = index < 0;
    const edit: SheetEdit = { op: "remove", path, value: list[index], index };
    changes.push({ path, direction: "less", edit: isGone ? undefined : edit, isCut: isGone });
    if (!isGone) list = list.toSpliced(index, 1);
  }
  for (const earlier of of.type === "record" ? was : []) {
    const later = is[indexOfEntry(is, earlier)];
    const place = [...path, { id: String(member(earlier, "id")) }];
    if (later) changes.push(...carried(of, place, [earlier, later], to));
  }
  for (const entry of without(is, was)) {
    const day = path.length === 1 && to.game.encounters?.dated?.[String(path[0])];
    const stamp = (): Values => ({ id: to.newId(), ...(day && { [day]: to.today }) });
    const value = of.type === "record" && isValues(entry) ? { ...entry, ...stamp() } : entry;
    changes.push({ path, direction: "more", edit: { op: "append", path, value }, isCut: false });
  }
  return changes;
}

/** What an encounter did to its copy of a sheet, as changes on top of the sheet as it now stands. */
export function carriedChanges([was, is]: Snapshots<Sheet>, to: Destination): Carried[] {
  return to.game.sheet.flatMap((field) =>
    carried(field, [field.id], [was[field.id], is[field.id]], to),
  );
}
