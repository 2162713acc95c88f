import { form, pickOne } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import { saidField } from "../follow-ups/offers.ts";
import type { Contests } from "../format/encounter.ts";
import { createEnv } from "../formula/env.ts";
import { programOf } from "../program.ts";
import { contenders } from "./intents.ts";
import { AWAITS_CONTESTS } from "./moves.ts";
import { type Deed, quoted, say, type Table } from "./state.ts";

/** Whether it has gone on for so long that staff are invited to conclude it. */
export function isOverdue({ game, state }: Table): boolean {
  const rounds = programOf(game).encounters.rounds?.run(createEnv({}));
  return typeof rounds === "number" && state.round > rounds && !state.conclusion;
}

export function tally({ state }: Table, { sides }: Contests): string {
  return Object.entries(sides)
    .map(([id, { label }]) => `${label} ${state.wins[id] ?? 0}`)
    .join(", ");
}

export function winnersOf(table: Table): string[] | null {
  const { conclusion, actors, round } = table.state;
  const ids = (side: string | null): string[] =>
    actors.filter((actor) => actor.side === side).map(({ id }) => id);
  if (conclusion) return ids(conclusion.side);
  const [side = null, ...others] = new Set(contenders(table).map((actor) => actor.side));
  return round > 0 && others.length === 0 ? ids(side) : null;
}

function leadingSide(table: Table, contests: Contests): string {
  const { wins } = table.state;
  const most = Math.max(0, ...Object.values(wins));
  const [side, ...level] = Object.keys(contests.sides).filter((id) => (wins[id] ?? 0) === most);
  if (side && level.length === 0) return side;
  const message = `No side has won most contests: ${tally(table, contests)}.`;
  throw new RuleError([{ rule: "input", field: "how", message }]);
}

export function concludeTool(table: Table, contests: Contests): Deed[] {
  const { state } = table;
  const ways = Object.entries(contests.conclusions ?? {}).map(([id, way]) => ({ id, ...way }));
  if (ways.length === 0 || state.conclusion) return [];
  const tool: Deed = {
    action: "conclude",
    label: "Conclude it",
    description: `Contests won: ${tally(table, contests)}.`,
    form: form({ how: pickOne("How", ways) }, { says: saidField("What happens") }),
    blocked: state.rolled ? AWAITS_CONTESTS : null,
    prominence: isOverdue(table) && !state.rolled ? "prompt" : "normal",
    run(session, given) {
      const way = ways.find(({ id }) => id === given.input.how);
      const side = way?.most_wins ? leadingSide(table, contests) : null;
      const victor = side ? `: ${contests.sides[side]?.label}` : "";
      state.conclusion = { text: `Concluded. ${way?.label}${victor}.`, side };
      for (const actor of state.actors) actor.intent = null;
      say(session, "ruling", { strong: state.conclusion.text }, ...quoted(given));
    },
  };
  return [tool];
}
