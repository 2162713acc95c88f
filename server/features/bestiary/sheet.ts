import { statBlockFields } from "../../engine/encounters/index.ts";
import {
  type CharacterState,
  completeSheet,
  formSchema,
  type Game,
  normalizeFields,
  sheetFields,
  trackSizes,
  type Values,
} from "../../engine/index.ts";
import { refuseErrors, schemaErrors } from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { keptSchema } from "../characters/index.ts";

/** A stat block is held to its fields alone: no budget or gate binds a monster. */
export function checkedBlock(game: Game, given: unknown): Values {
  const fields = statBlockFields(game);
  const schema = keptSchema(game, "stat block", () => formSchema(game, fields, { mode: "stored" }));
  refuseErrors(schemaErrors(schema, given, "sheet"));
  const sheet = normalizeFields(fields, given as Values);
  // What was only blanks is absent now.
  refuseErrors(schemaErrors(schema, sheet, "sheet"));
  const sizes = Object.entries(trackSizes(game, npcFrom(game, sheet)));
  const overfull = sizes.filter(([id, size]) => Number(sheet[id]) > size);
  refuseErrors(
    Object.fromEntries(
      overfull.map(([id, size]) => [`sheet.${id}`, `This track has ${size} boxes.`]),
    ),
  );
  return sheet;
}

/** A whole sheet for one NPC. */
export function npcFrom(game: Game, block: Values): CharacterState {
  const given = Object.entries(sheetFields(game)).filter(([id]) => block[id] !== undefined);
  const balances = Object.fromEntries(game.currencies.map(({ id }) => [id, 0]));
  const sheet = normalizeFields(Object.fromEntries(given), block, newId);
  return { sheet: completeSheet(game, sheet, balances), balances };
}
