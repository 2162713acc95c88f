// All that the roster can show, filter and sort by. Each column is a formula over one sheet.

import { rowsOf } from "../display/describe.ts";
import { labelOf } from "../fields/limits.ts";
import { trackContent } from "../fields/violations.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import type { ValueType } from "../formula/types.ts";
import { programOf } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";
import { isActivityFree, visibilityOfRead } from "./question.ts";

export interface RosterColumn {
  formula: string;
  label: string;
  /** Its heading in a list of columns. */
  topic: string;
  /** Says how its values read. */
  field: Field;
  /** Where a character's record has it. */
  path: string[];
  /** Who may ask about it. */
  visibility: Visibility;
}

type Plain = Omit<RosterColumn, "formula" | "visibility">;

const NUMBER: Field = { type: "number" };
const DAY: Field = { type: "number", display: "day" };

function fieldFor(type: ValueType): Field | undefined {
  const { kind, optional } = type;
  if (kind === "number" || kind === "text" || kind === "flag") return { type: kind, optional };
  if (kind === "row") return { type: "choice", table: type.table.id, optional };
  const of = "of" in type ? fieldFor(type.of) : undefined;
  if (of && kind === "map") return { type: "map", table: type.table.id, of };
  return of && { type: "list", of };
}

/** A map has a column for each row of its table, and a record one for each of its fields. */
function spread(game: Game, column: Plain): Plain[] {
  const field = column.field.type === "track" ? trackContent(column.field.marks) : column.field;
  const part = (id: string, label: string, inner: Field): Plain[] =>
    spread(game, { ...column, label, field: inner, path: [...column.path, id] });
  const isOwnName = column.path[0] === "sheet" && column.field.type === "map";
  if (field.type === "map") {
    return rowsOf(game, field.table).flatMap(({ id, label }) =>
      part(id, isOwnName ? label : `${column.label}: ${label}`, field.of),
    );
  }
  if (field.type !== "record") return [{ ...column, field }];
  return Object.entries(field.fields).flatMap(([id, inner]) =>
    part(id, `${column.label}: ${labelOf(inner, id)}`, inner),
  );
}

function activityColumns({ currencies }: Game): Plain[] {
  const topic = "Activity";
  return [
    { label: "Last played", topic, field: DAY, path: ["activity", "last_played"] },
    {
      label: "Last seen",
      topic,
      field: { ...DAY, optional: true },
      path: ["activity", "last_seen"],
    },
    ...currencies.flatMap(({ id, label }) =>
      ["earned", "spent"].map((verb) => ({
        label: `${label} ${verb}`,
        topic,
        field: NUMBER,
        path: ["activity", verb, id],
      })),
    ),
  ];
}

export function rosterColumns(game: Game): RosterColumn[] {
  const balances = game.currencies.map(
    ({ id, label }): Plain => ({ label, topic: "Balances", field: NUMBER, path: ["balances", id] }),
  );
  const fields = game.sheet.map((field): Plain => {
    const label = labelOf(field, field.id);
    const topic = field.type === "map" ? label : "The sheet";
    return { label, topic, field, path: ["sheet", field.id] };
  });
  const derived = programOf(game).sheet.derived.flatMap(({ id, source, expr }): Plain[] => {
    const field = fieldFor(expr().type);
    return field
      ? [{ label: source.label, topic: "Worked out", field, path: ["derived", id] }]
      : [];
  });
  const activity = activityColumns(game).filter(({ path }) => isActivityFree(game, path[1] ?? ""));
  return [...balances, ...activity, ...fields, ...derived]
    .flatMap((column) => spread(game, column))
    .map((column) => {
      const [root = "", ...rest] = column.path;
      const formula = (["sheet", "activity"].includes(root) ? rest : column.path).join(".");
      return { ...column, formula, visibility: visibilityOfRead(game, formula) };
    });
}
