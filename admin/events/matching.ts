import { fold } from "../../server/engine/fold.ts";
import type { Participant } from "../../server/features/events/api.ts";

/** Those whose own or player's name holds every word of the search. */
export function matching<Row extends Participant>(rows: Row[], search: string): Row[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter(({ character_name, owner_name }) => {
    const names = fold(`${character_name} ${owner_name}`);
    return words.every((word) => names.includes(word));
  });
}

/** Of the rows that match, one whose name begins so comes before one that only contains it. */
export function bestMatch(rows: Participant[], search: string): Participant | undefined {
  const start = fold(search.trim());
  return rows.find(({ character_name }) => fold(character_name).startsWith(start)) ?? rows[0];
}
