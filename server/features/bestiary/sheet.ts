import { findBroken } from "../../engine/constraints.ts";
import { noBalances, npcFrom, statBlockFields } from "../../engine/encounters/index.ts";
import { refuse } from "../../engine/errors.ts";
import { createEnv } from "../../engine/formula/env.ts";
import {
  formSchema,
  type Game,
  member,
  normalizeFields,
  sameValue,
  type Values,
  visibleValues,
} from "../../engine/index.ts";
import { playRulesOf } from "../../engine/procedure/index.ts";
import { splitStored, toStored } from "../../engine/sheet/stored.ts";
import { findOverfullTracks } from "../../engine/sheet/tracks.ts";
import { refuseErrors, schemaErrors } from "../../runtime/index.ts";
import { keptSchema, underRules } from "../games/index.ts";

/** A stat block is held to its fields and to `stat_blocks`: no budget or gate binds a monster. */
export function checkedBlock(game: Game, given: unknown): Values {
  const fields = statBlockFields(game);
  const schema = keptSchema(game, "stat block", () => formSchema(game, fields, { mode: "stored" }));
  refuseErrors(schemaErrors(schema, given, "sheet"));
  const sheet = normalizeFields(fields, given as Values);
  // What was only blanks is absent now.
  refuseErrors(schemaErrors(schema, sheet, "sheet"));
  const overfull = findOverfullTracks(game, npcFrom(game, sheet)).flatMap(({ field, message }) => {
    const [id = ""] = field?.split(".") ?? [];
    return sheet[id] === undefined ? [] : [[`sheet.${id}`, message]];
  });
  refuseErrors(Object.fromEntries(overfull));
  const broken = findBroken(playRulesOf(game).statBlocks, createEnv(npcFrom(game, sheet)));
  underRules(() => refuse(broken), { prefix: "sheet" });
  return sheet;
}

/** What these rules can read of a stored block. What its form asks for has the form's shape. */
export function readBlock(game: Game, stored: Values): Values {
  const { sheet } = splitStored(game, stored);
  return { ...sheet, ...visibleValues(statBlockFields(game), sheet, "staff_only") };
}

/** A stored block after an edit. Whatever the form does not show, or the edit left alone, is kept. */
export function editedBlock(game: Game, stored: Values, given: Values): Values {
  const fields = statBlockFields(game);
  const shown = readBlock(game, stored);
  const sent = Object.entries(given).filter(
    ([id, value]) => Object.hasOwn(fields, id) || !sameValue(value, member(shown, id)),
  );
  const checked = checkedBlock(game, Object.fromEntries(sent));
  const untouched = normalizeFields(fields, shown);
  const { sheet, unread } = splitStored(game, stored);
  const edited = { ...sheet };
  for (const id of Object.keys(fields)) {
    if (!sameValue(checked[id], untouched[id])) edited[id] = checked[id];
  }
  return toStored(game, { sheet: edited, unread, balances: noBalances(game) });
}
