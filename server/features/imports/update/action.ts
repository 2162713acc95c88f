import Type from "typebox";
import type { Game } from "../../../engine/index.ts";
import { defineAction, invalid, line, mayDealWith, Pace, Reason } from "../../../runtime/index.ts";
import {
  CHARACTER_HEADINGS,
  quote,
  RowFaults,
  type RowPlace,
  SPREADSHEET,
} from "../../../spreadsheet/index.ts";
import type { CharacterRecord } from "../../characters/api.ts";
import {
  type ChangeDraft,
  type CharacterRow,
  characterResource,
  clearanceOf,
  postChanges,
} from "../../characters/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Updated } from "../api.ts";
import { importResource } from "../resource.ts";
import { readCharacterTable } from "../rows.ts";
import { editedCells, fixedCells } from "./edited-cells.ts";
import { planRow } from "./plan.ts";

const { id: ID, version: VERSION } = CHARACTER_HEADINGS;

function whyUnknown(game: Game, id: string): string {
  if (id === "") return 'The Id is missing. Only "Import characters" adds a character.';
  return `${game.label} has no character with the Id ${quote(id)}.`;
}

/** The staff view has versions of its own, since it shows more of a sheet. */
function whyStale(text: string, character: CharacterRow, record: CharacterRecord): string | null {
  if (!/^\d+$/.test(text)) return "Version: Leave this as the export had it.";
  if (Number(text) === record.version) return null;
  if (character.currentVersions.includes(Number(text))) {
    return "Switch the staff view to how it was for the export, and try again.";
  }
  return "This character has changed since the export. Export it again, or leave this row out.";
}

export const updateSheets = defineAction({
  resource: importResource,
  subject: "none",
  name: "update_sheets",
  label: "Update sheets",
  description:
    "Changes the sheets to match an export that you edited, using the game's corrections. It changes no balance.",
  permission: "characters.correct",
  preview: "first",
  acceptsCsv: true,
  input: Type.Object({ game: line("Game"), reason: Reason, ...SPREADSHEET }),
  async run(context): Promise<{ extra: Updated }> {
    const { rules, input, viewer } = context;
    const game = gameOf(rules, input.game);
    const faults = new RowFaults();
    const { rows, columns } = readCharacterTable(rules, game, input, [ID.id, VERSION.id], faults);
    const ids = rows.map(({ cells }) => cells.get(ID.id) ?? "");
    const found = await characterResource.find(context, ids);
    const characters = new Map(found.map((character) => [character.id, character]));

    const drafts: ChangeDraft[] = [];
    const listed = new Map<string, number>();
    const pace = new Pace();
    for (const { cells: texts, ...at } of rows) {
      if (pace.isDue) await pace.pause();
      const id = texts.get(ID.id) ?? "";
      const character = characters.get(id);
      const place: RowPlace = { ...at, name: character?.name ?? texts.get("name") };
      if (character?.game !== game.id) {
        faults.add(place, whyUnknown(game, id), ID.id);
        continue;
      }
      if (listed.has(id)) faults.add(place, `Listed twice: also in row ${listed.get(id)}.`);
      listed.set(id, place.number);

      const record = characterResource.present(character, context);
      const cells = editedCells(game, columns, texts, record.sheet);
      const fixed = fixedCells(game, texts, record);
      if (cells.length + fixed.length === 0) continue;
      // An old cell cannot be told from an edited one, and would undo what has happened since.
      const stale = whyStale(texts.get(VERSION.id) ?? "", character, record);
      if (stale) {
        faults.add(place, stale, VERSION.id);
        continue;
      }
      for (const cell of fixed) faults.add(place, cell.complaint, cell.id);

      const clearance = clearanceOf(viewer, character.owner_id);
      const terms = { context, game, reason: input.reason, pace, clearance };
      const planned = await planRow(
        terms,
        { place, character, shown: record.sheet, cells },
        faults,
      );
      drafts.push(...planned);
      if (!planned.some(({ kind }) => kind === "correction")) continue;
      if (mayDealWith(viewer, character.owner_id)) context.dealWith(character.owner_id);
      else faults.add(place, "This character is your own, for another admin to correct.");
    }
    faults.refuse();
    if (drafts.length === 0)
      throw invalid("No cell differs from its sheet, so nothing would change.");

    await postChanges(context, drafts);
    const character_ids = [...new Set(drafts.map(({ characterId }) => characterId))];
    return { extra: { character_ids, unchanged: rows.length - character_ids.length } };
  },
});
