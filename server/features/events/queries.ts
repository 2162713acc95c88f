import Type from "typebox";
import {
  choicesOf,
  type Field,
  type Game,
  isRequired,
  suggestedPayout,
  type Value,
} from "../../engine/index.ts";
import { defineQuery, Reply, recordsOf } from "../../runtime/index.ts";
import { Format, tableFile, tableOf, writeCell } from "../../spreadsheet/index.ts";
import { gameOf } from "../games/index.ts";
import type { GridColumn } from "./api.ts";
import { openColumns } from "./columns.ts";
import { eventResource } from "./event-resource.ts";
import { rosterOf } from "./file.ts";
import { outcomeResource } from "./outcome-resource.ts";
import { WAITING } from "./outcomes.ts";

const MAX_SUGGESTIONS = 300;

/** The values of a field that is made of choices alone. */
function possibleValues(game: Game, field: Field): Value[] {
  if (field.type === "flag") return [true];
  if (field.type === "choice") return choicesOf(game, field, { mode: "form" }).map(({ id }) => id);
  if (field.type !== "record") return [];
  let records: Record<string, Value>[] = [{}];
  for (const [name, part] of Object.entries(field.fields)) {
    const values = possibleValues(game, part);
    const filled = records.flatMap((record) => values.map((it) => ({ ...record, [name]: it })));
    records = [...(isRequired(part) ? [] : records), ...filled].slice(0, MAX_SUGGESTIONS);
  }
  return records;
}

const columns = defineQuery({
  path: "/events/{id}/columns",
  summary: "The columns of this event's outcomes that the viewer may fill in.",
  permission: "events.manage",
  async run(context): Promise<GridColumn[]> {
    const game = gameOf(context.rules, (await eventResource.require(context, context.id)).game);
    const suggested = suggestedPayout(game);
    return openColumns(game, context.viewer).map(({ id, label, field, operation }) => {
      const entry = field.type === "list" ? field.of : field;
      return {
        id,
        label,
        kind: operation ? "effect" : "currency",
        initial: String(suggested[id] || ""),
        suggestions: possibleValues(game, entry).map((value) => writeCell(game, entry, value)),
        many: field.type === "list",
      };
    });
  },
});

const template = defineQuery({
  path: "/events/{id}/template",
  summary: "A spreadsheet to fill in and import, with the rows that are not yet paid.",
  permission: "events.manage",
  produces: "text/csv",
  input: Type.Object({ format: Format }),
  async run(context) {
    const event = await eventResource.require(context, context.id);
    const game = gameOf(context.rules, event.game);
    const open = openColumns(game, context.viewer);
    const roster = await rosterOf(context, game);
    const filter = { event_id: event.id, status: WAITING };
    const rows = (await recordsOf(outcomeResource, context, filter)).map((outcome) => {
      const { character_id, character_name, owner_name, currencies, cells } = outcome;
      const namesakes = roster.all(character_name).filter(({ owner }) => owner === owner_name);
      const character = namesakes.length === 1 ? character_name : character_id;
      return [character, owner_name, ...open.map(({ id }) => currencies?.[id] ?? cells?.[id])];
    });
    const table = tableOf(["Character", "Player", ...open.map(({ label }) => label)], rows);
    return new Reply({ download: await tableFile("outcomes", table, context.input.format) });
  },
});

export const queries = [columns, template];
