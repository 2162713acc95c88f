// A respec's answers are described as any form's are, so the same code checks, hides and erases them.

import type { Field, Fields, Game } from "../../../engine/index.ts";

export const RESPEC = "respec";

const MOST_PURCHASES = 100;

type Purchase = Pick<Game["purchases"][number], "id" | "input">;

function inputOf({ input = {} }: Purchase): Field {
  const asked = Object.entries(input).filter(([, field]) => !field.staff);
  return { type: "record", optional: true, fields: Object.fromEntries(asked) };
}

export function respecFields(purchases: Purchase[]): Fields {
  const choices = Object.fromEntries(purchases.map((purchase) => [purchase.id, inputOf(purchase)]));
  return {
    give_back: {
      type: "list",
      label: "Give back",
      unique: true,
      max: MOST_PURCHASES,
      of: { type: "number", min: 1, max: 2 ** 31 - 1 },
    },
    buy: {
      type: "list",
      label: "Buy instead",
      max: MOST_PURCHASES,
      of: { type: "record", fields: choices },
    },
    context: { type: "text", label: "Notes for the reviewer", paragraph: true, optional: true },
  };
}
