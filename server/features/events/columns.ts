import {
  currencyVisibility,
  type Declaration,
  type Field,
  type Game,
  sheetFields,
  strictest,
  type Value,
  type Values,
} from "../../engine/index.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import { canSee, type Viewer } from "../../runtime/index.ts";
import { MAX_AMOUNT } from "../characters/index.ts";

const MAX_ENTRIES = 50;

/** A currency or one of the game's `outcomes`, with the field that its cells hold. */
export interface OutcomeColumn {
  id: string;
  label: string;
  field: Field;
  visibility: Visibility;
  retired: boolean;
  /** Absent for a currency. */
  operation?: Declaration<"outcomes">;
}

/** What one participant is given, by column. What is empty or 0 is left out. */
export type Award = Values;

function effectColumn(game: Game, operation: Declaration<"outcomes">): OutcomeColumn {
  const { id, label, input = {}, effects = [], many } = operation;
  const [first, second] = Object.values(input);
  const entry: Field = second ? { type: "record", fields: input } : (first ?? { type: "flag" });
  const field: Field = many ? { type: "list", of: entry, max: MAX_ENTRIES } : entry;
  const touched = effects.map(({ set, add, append, remove }) => {
    const [root = ""] = (set ?? add ?? append ?? remove ?? "").split(/[.[]/);
    return sheetFields(game)[root];
  });
  const levels = [...Object.values(input), ...touched].map((part) => part?.visibility);
  return {
    id,
    label,
    field: { ...field, label, optional: true, default: undefined },
    visibility: strictest(["owner_and_staff", ...levels]),
    retired: operation.retired === true,
    operation,
  };
}

const known = new WeakMap<Game, OutcomeColumn[]>();

export function columnsOf(game: Game): OutcomeColumn[] {
  const columns = known.get(game) ?? [
    ...game.currencies.map(
      ({ id, label, retired }): OutcomeColumn => ({
        id,
        label,
        field: { type: "number", label, max: MAX_AMOUNT, optional: true },
        visibility: currencyVisibility(game, id),
        retired: retired === true,
      }),
    ),
    ...game.outcomes.map((operation) => effectColumn(game, operation)),
  ];
  known.set(game, columns);
  return columns;
}

/** The columns that a member of staff may fill in, as their staff view stands. */
export function openColumns(game: Game, viewer: Viewer): OutcomeColumn[] {
  return columnsOf(game).filter(
    ({ visibility, retired }) => !retired && canSee(viewer, visibility),
  );
}

export function isEmpty({ operation }: OutcomeColumn, value: Value): boolean {
  if (value === undefined || value === false) return true;
  return operation ? Array.isArray(value) && value.length === 0 : value === 0;
}
