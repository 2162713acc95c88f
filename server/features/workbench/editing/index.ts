import { addChapter, addGame, addTable, startersQuery } from "./additions.ts";
import { importRows, setCells } from "./cells.ts";
import { moveEntry, removeEntry, setField } from "./entries.ts";
import { fileQueries } from "./queries.ts";
import { rename } from "./rename.ts";
import { revertFile, undo } from "./undo.ts";

export const editingActions = [
  setCells,
  importRows,
  setField,
  moveEntry,
  removeEntry,
  rename,
  addTable,
  addChapter,
  addGame,
  revertFile,
  undo,
];

export const editingQueries = [...fileQueries, startersQuery];
