// Turns a choice of column, comparison and value into a formula, so that nobody has to write one.

import { type Field, type Game, labelOf, rowsOf } from "../../server/engine/index.ts";
import type { RosterColumn } from "../../server/engine/roster/columns.ts";

export interface Comparison {
  label: string;
  /** What it is compared with, if anything. */
  takes?: "number" | "text" | { id: string; label: string }[];
  formula(value: string): string;
}

const ORDER = {
  "is more than": ">",
  "is at least": ">=",
  is: "==",
  "is at most": "<=",
  "is less than": "<",
};

function ofNumber(number: string, prefix = ""): Comparison[] {
  return Object.entries(ORDER).map(([words, sign]) => ({
    label: prefix + words,
    takes: "number",
    formula: (value) => `${number} ${sign} ${Number(value)}`,
  }));
}

function comparisonsFor(game: Game, field: Field, it: string): Comparison[] {
  const filled = (blank: string): string => (field.optional ? `${it} ?? ${blank}` : it);
  if (field.type === "number" && field.display === "day") {
    const ago = (label: string, sign: string): Comparison => ({
      label,
      takes: "number",
      formula: (days) => `today - ${filled("0")} ${sign} ${Number(days)}`,
    });
    return [ago("is more days ago than", ">"), ago("is within this many days", "<=")];
  }
  switch (field.type) {
    case "number":
      return ofNumber(filled("0"));
    case "flag":
      return [
        { label: "is Yes", formula: () => filled("false") },
        { label: "is No", formula: () => `${it} != true` },
      ];
    case "text":
      return [
        {
          label: "contains",
          takes: "text",
          formula: (text) => `contains(${filled('""')}, ${JSON.stringify(text)})`,
        },
      ];
    case "choice": {
      const takes = rowsOf(game, field.table);
      const from = (id: string): string =>
        `${it}.position ?? -1 >= tables.${field.table}.${id}.position`;
      return [
        { label: "is", takes, formula: (id) => `${it} == "${id}"` },
        { label: "is not", takes, formula: (id) => `${it} != "${id}"` },
        { label: "is at least", takes, formula: from },
      ];
    }
    case "list":
      return [...ofEntries(game, field.of, it), ...ofNumber(`count(${it})`, "in number, ")];
    default:
      return [];
  }
}

function ofEntries(game: Game, entry: Field, list: string): Comparison[] {
  if (entry.type === "choice") {
    const takes = rowsOf(game, entry.table);
    return [
      { label: "has", takes, formula: (id) => `"${id}" in ${list}` },
      { label: "lacks", takes, formula: (id) => `not ("${id}" in ${list})` },
    ];
  }
  const parts = entry.type === "record" ? Object.entries(entry.fields) : [];
  const inner = parts.flatMap(([id, part]) =>
    comparisonsFor(game, part, `entry.${id}`).map((each) => ({
      ...each,
      label: `has one whose ${labelOf(part, id)} ${each.label}`,
    })),
  );
  return (entry.type === "text" ? comparisonsFor(game, entry, "entry") : inner).map((each) => ({
    ...each,
    formula: (value) => `any(${list}, entry => ${each.formula(value)})`,
  }));
}

export function comparisonsOf(game: Game, { field, formula }: RosterColumn): Comparison[] {
  const emptiness = [
    { label: "is filled in", formula: () => `has(${formula})` },
    { label: "is empty", formula: () => `not has(${formula})` },
  ];
  const canBeEmpty = field.optional && field.type !== "list";
  return [...comparisonsFor(game, field, formula), ...(canBeEmpty ? emptiness : [])];
}

/** `or` binds more loosely than `and`, so what has one gets brackets. */
export function joined(where: string | undefined, condition: string): string {
  if (!where) return condition;
  return `${/\bor\b/.test(where) ? `(${where})` : where} and ${condition}`;
}
