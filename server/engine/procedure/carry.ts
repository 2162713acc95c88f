import { rowsOf } from "../fields/describe.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { applyEdit, indexOfEntry, readAt, type SheetEdit, type Step } from "../sheet/edits.ts";
import { type CharacterState, trackSizes } from "../sheet/standing.ts";
import { asList, isValues, member, type Sheet, sameValue, type Value } from "../values.ts";

/** A value as the encounter found it, and as it left it. */
type Change<Each = Value> = [was: Each, is: Each];

interface Landing {
  /** The sheet as it stands now, which staff may have corrected meanwhile. */
  sheet: Sheet;
  newId(): string;
}

const BOXES: Field = { type: "number", min: 0 };

function partOf(field: Field, key: string): Field | undefined {
  if (field.type === "map") return field.of;
  if (field.type === "record") return field.fields[key];
  return field.type === "track" ? BOXES : undefined;
}

/** The edits that do to a sheet what happened between two snapshots of it. */
function carried(field: Field, path: Step[], [was, is]: Change, to: Landing): SheetEdit[] {
  if (sameValue(was, is)) return [];
  const current = readAt(to.sheet, path);
  const isCleared = current === undefined && was !== undefined;
  if (typeof is === "number" && !isCleared) {
    return carriedNumber(field, path, is - Number(was ?? 0), current);
  }
  if (field.type === "list") return carriedList(field.of, path, [asList(was), asList(is)], to);
  if (isValues(is) && isValues(current)) {
    return Object.keys({ ...(isValues(was) && was), ...is }).flatMap((key) => {
      const part = partOf(field, key);
      return part ? carried(part, [...path, key], [member(was, key), is[key]], to) : [];
    });
  }
  // Two choices or texts cannot be added up, so the correction stands.
  return sameValue(current, was) ? [{ op: "set", path, before: current, after: is }] : [];
}

function carriedNumber(field: Field, path: Step[], change: number, current: Value): SheetEdit[] {
  const from = Number(current ?? 0);
  const { min = -Infinity, max = Infinity } = field.type === "number" ? field : {};
  // A number that is already out of bounds is only kept from going further.
  const after = Math.min(Math.max(from + change, Math.min(min, from)), Math.max(max, from));
  if (current === undefined) return [{ op: "set", path, after }];
  return after === from ? [] : [{ op: "add", path, amount: after - from }];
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
  path: Step[],
  [was, is]: Change<Value[]>,
  to: Landing,
): SheetEdit[] {
  const edits: SheetEdit[] = [];
  let list = asList(readAt(to.sheet, path));
  for (const gone of without(was, is)) {
    const index = indexOfEntry(list, gone);
    if (index < 0) continue;
    edits.push({ op: "remove", path, value: list[index], index });
    list = list.toSpliced(index, 1);
  }
  for (const record of of.type === "record" ? list : []) {
    const [earlier, later] = [was[indexOfEntry(was, record)], is[indexOfEntry(is, record)]];
    const place = [...path, { id: String(member(record, "id")) }];
    if (earlier && later) edits.push(...carried(of, place, [earlier, later], to));
  }
  for (const entry of without(is, was)) {
    const value = of.type === "record" && isValues(entry) ? { ...entry, id: to.newId() } : entry;
    edits.push({ op: "append", path, value });
  }
  return edits;
}

/** Where a changed track has more marks than boxes, the kinds that are listed first give way. */
function overflow(game: Game, state: CharacterState, changed: SheetEdit[]): SheetEdit[] {
  const sizes = trackSizes(game, state);
  return game.sheet.flatMap((field) => {
    const { id } = field;
    if (field.type !== "track" || !field.marks) return [];
    if (!changed.some(({ path }) => path[0] === id)) return [];
    let room = sizes[id] ?? Infinity;
    return rowsOf(game, field.marks)
      .toReversed()
      .flatMap((mark): SheetEdit[] => {
        const count = Number(member(state.sheet[id], mark.id) ?? 0);
        const kept = Math.min(count, room);
        room -= kept;
        return kept < count ? [{ op: "add", path: [id, mark.id], amount: kept - count }] : [];
      });
  });
}

/** What an encounter did to its copy of a sheet, as edits on top of the sheet as it now stands. */
export function carriedEdits(
  game: Game,
  [was, is]: Change<Sheet>,
  { sheet, balances }: CharacterState,
  newId: () => string,
): SheetEdit[] {
  const edits = game.sheet.flatMap((field) =>
    carried(field, [field.id], [was[field.id], is[field.id]], { sheet, newId }),
  );
  return [...edits, ...overflow(game, { balances, sheet: edits.reduce(applyEdit, sheet) }, edits)];
}
