import { groupBy } from "es-toolkit";
import {
  applyEdit,
  type Game,
  labelOf,
  maySee,
  type Sheet,
  type SheetEdit,
  sheetFields,
} from "../../../engine/index.ts";
import { type RowFaults, type RowPlace, Unreadable } from "../../../spreadsheet/index.ts";
import type { ChangeDraft, Character } from "../../characters/index.ts";
import { type EditedCell, editedField } from "./edited-cells.ts";
import { pairRecords, unpairRecords } from "./pairing.ts";
import { CorrectionSearch, type Task, type Unsettled } from "./search.ts";

export interface EditedRow {
  place: RowPlace;
  character: Character;
  /** The sheet as the viewer sees it. */
  shown: Sheet;
  cells: EditedCell[];
}

type Terms = Omit<Task, "edited">;

/** The new value of each edited field. One with a bad cell is noted and left as it is. */
function editedFields({ game, clearance }: Terms, row: EditedRow, faults: RowFaults): Sheet {
  const { place, shown } = row;
  const readable = row.cells.flatMap(({ column, value }) => {
    if (!(value instanceof Unreadable)) return [{ column, path: column.path, value }];
    faults.add(place, `${column.label}: ${value.message}`, column.id);
    return [];
  });
  const edited: Sheet = {};
  for (const [id, edits] of Object.entries(groupBy(readable, ({ path }) => String(path[0])))) {
    const field = sheetFields(game)[id] ?? { type: "text" };
    const column =
      edits.length === 1 && edits[0] ? edits[0].column : { id, label: labelOf(field, id) };
    faults.attempt(place, column, () => {
      if (!maySee(clearance, field.visibility)) throw new Unreadable("This needs the staff view.");
      edited[id] = editedField(game, id, shown, edits);
    });
  }
  return edited;
}

function textEdits(game: Game, shown: Sheet, edited: Sheet): SheetEdit[] {
  return Object.entries(edited).flatMap(([id, after]): SheetEdit[] => {
    const field = sheetFields(game)[id];
    const isText = field?.type === "text" && field.descriptive;
    return isText && after !== shown[id]
      ? [{ op: "set", path: [id], before: shown[id], after }]
      : [];
  });
}

/** A record that no correction edits may still be removed by one, and added again by another. */
async function findCorrections(
  task: Task,
  character: Character,
  wanted: Sheet,
): Promise<{ drafts: ChangeDraft[]; left: Unsettled[] }> {
  const editing = new CorrectionSearch(task, character, wanted);
  const left = await editing.run();
  const stuck = left.flatMap(({ path }) => (typeof path[1] === "object" ? path[1].id : []));
  if (stuck.length === 0) return { drafts: editing.drafts, left };
  const replacing = new CorrectionSearch(task, character, unpairRecords(wanted, stuck));
  const still = await replacing.run();
  const lists = new Set(still.map(({ path }) => path[0]));
  if (still.length === 0) return { drafts: replacing.drafts, left: [] };
  const unsettled = left.filter(({ path }) => lists.has(path[0]));
  return { drafts: [], left: unsettled.length > 0 ? unsettled : still };
}

function noteUnsettled({ place, cells }: EditedRow, left: Unsettled[], faults: RowFaults): void {
  const columns = cells.map(({ column }) => column);
  const named = new Set<string>();
  for (const { path, obstacle } of left) {
    const inField = columns.filter((it) => it.path[0] === path[0]);
    const column = inField.find((it) => it.path.at(-1) === path[it.path.length - 1]) ?? inField[0];
    const { id, label } = column ?? { id: String(path[0]), label: String(path[0]) };
    if (named.has(id)) continue;
    named.add(id);
    faults.add(place, `${label}: No correction sets this. ${obstacle ?? ""}`.trim(), id);
  }
}

/** The text edit and the corrections that one row asks for. What cannot be done goes to `faults`. */
export async function planRow(
  terms: Terms,
  row: EditedRow,
  faults: RowFaults,
): Promise<ChangeDraft[]> {
  const { game, reason } = terms;
  const { character, shown } = row;
  const edited = editedFields(terms, row, faults);
  const edits = textEdits(game, shown, edited);
  const reworded = { ...character, sheet: edits.reduce(applyEdit, character.sheet) };
  const wanted = pairRecords(sheetFields(game), { ...shown, ...edited }, shown);
  const task = { ...terms, edited: new Set(Object.keys(edited)) };
  const { drafts, left } = await findCorrections(task, reworded, wanted);
  noteUnsettled(row, left, faults);
  if (edits.length === 0) return drafts;
  return [
    { characterId: character.id, kind: "edit", summary: "Text edited", reason, edits },
    ...drafts,
  ];
}
