import type { ShownFigure, ShownResult } from "../checks/redact.ts";

/** "42 = 6 Die + 30 TEC + 6 Close Combat", with a question mark for what is hidden. */
export function equationOf({ hidden, text, terms }: ShownFigure): string {
  const sum = terms.map(({ label, value }, position) => {
    if (position === 0) return `${value} ${label}`;
    return `${value < 0 ? "-" : "+"} ${Math.abs(value)} ${label}`;
  });
  if (!hidden) return sum.length > 0 ? `${text} = ${sum.join(" ")}` : text;
  return sum.length > 0 ? `? = ${sum.join(" ")} + hidden` : "hidden";
}

/** The figures worth a line: not those with no value, nor those of which nothing may be shown. */
export function tellingFigures({ figures }: ShownResult): ShownFigure[] {
  return figures.filter(({ hidden, text, terms }) => terms.length > 0 || (!hidden && text !== ""));
}
