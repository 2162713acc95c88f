import type { RuleRow } from "../../engine/format/game.ts";
import type { Fault } from "../diagnostic.ts";
import { quote } from "../wording.ts";

interface Band {
  id: string;
  from: number;
  to: number;
}

/** Every whole number from the lowest band to the highest must be in exactly one. */
export function bandFaults(table: string, rows: RuleRow[]): Fault[] {
  const bands = rows
    .filter((row) => !row.retired)
    .map(({ id, from = -Infinity, to = Infinity }) => ({ id, from: Number(from), to: Number(to) }))
    .sort((a, b) => a.from - b.from || a.to - b.to);

  const backwards = bands.filter((band) => band.from > band.to);
  if (backwards.length > 0) {
    return backwards.map(({ id, from, to }) => ({
      path: [table, id, "to"],
      message: `${quote(id)} runs backwards, from ${from} to ${to}. "to" is the higher end.`,
    }));
  }
  const faults = bands.flatMap((band, index) => {
    const below = bands[index - 1];
    if (!below || band.from === below.to + 1) return [];
    return [{ path: [table, band.id, "from"], message: explainJoin(below, band) }];
  });
  // One wrong number can move its band past the others, and so spoil several joins.
  return faults.slice(0, 1);
}

function explainJoin(below: Band, band: Band): string {
  const [lower, upper] = [quote(below.id), quote(band.id)];
  if (band.from === -Infinity)
    return `${lower} and ${upper} both lack "from". Only the lowest band may.`;
  if (below.to === Infinity)
    return `${lower} lacks "to", so it overlaps ${upper}. Only the highest band may.`;
  const ends = `${lower} ends at ${below.to}, and ${upper} starts at ${band.from}`;
  return band.from > below.to
    ? `There is a gap between bands: ${ends}, so ${below.to + 1} is in neither.`
    : `Two bands overlap: ${ends}, so ${band.from} is in both.`;
}
