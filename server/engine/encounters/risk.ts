import { rowsOf } from "../display/describe.ts";
import type { Game } from "../format/game.ts";

/** A row of a game's `risks` table. */
export interface Risk {
  id: string;
  label: string;
  description?: string;
  retired?: boolean;
  /** Each owner accepts it before their character takes part. */
  acknowledgement?: boolean;
  /** Harm lasts without consent, so a character is in one such encounter at a time. */
  injuries?: boolean;
  death?: boolean;
  staff_only?: boolean;
  /** An encounter is opened only from an event that is announced at this risk. */
  needs_event?: boolean;
}

type Stakes = Pick<Risk, "injuries" | "death">;

/** Whether someone who accepted the second has nothing more to lose by the first. */
export function staysWithin(risk: Stakes, accepted: Stakes): boolean {
  return (["injuries", "death"] as const).every((stake) => !risk[stake] || accepted[stake]);
}

/** In a game without the table, what happens lasts. */
const ORDINARY: Risk = { id: "ordinary", label: "Ordinary", injuries: true };

export function risksOf(game: Game): Risk[] {
  const rows: Risk[] = rowsOf(game, "risks");
  const risks = rows.length > 0 ? rows : [ORDINARY];
  if (risks.some(({ death }) => death !== undefined)) return risks;
  // Where no risk speaks of death, a game's endings hold in an encounter as they do anywhere.
  const death = game.endings.some(({ status }) => status === "dead");
  return risks.map((risk) => ({ ...risk, death }));
}
