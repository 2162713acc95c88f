import { form, pickOne, type WholeBoard } from "../../encounters/index.ts";
import { saidField } from "../../follow-ups/offers.ts";
import type { Contests } from "../../format/encounter.ts";
import { createEnv } from "../../formula/env.ts";
import { AWAITS_CONTESTS, type Playable, quoted, refuseField, type Stage, say } from "../stage.ts";

/** Whether it has gone on for so long that staff are invited to conclude it. */
export function isOverdue({ rules, state }: Stage): boolean {
  const rounds = rules.rounds?.run(createEnv({}));
  return typeof rounds === "number" && state.round > rounds && !state.conclusion;
}

function tally({ state }: Stage, { sides }: Contests): string {
  return Object.entries(sides)
    .map(([id, { label }]) => `${label} ${state.wins[id] ?? 0}`)
    .join(", ");
}

export function contestNotes(stage: Stage): WholeBoard["notes"] {
  const { game, state } = stage;
  const contests = game.encounters?.contests;
  if (!contests || state.round === 0) return [];
  const ways = Object.values(contests.conclusions ?? {}).map(({ label }) => label);
  const prompt = `${state.round - 1} rounds are over. Staff can conclude: ${ways.join("; ")}.`;
  return [
    { id: "tally", label: "Contests won", text: [tally(stage, contests)] },
    isOverdue(stage) && { id: "overdue", label: "Time to conclude?", text: [prompt] },
    state.conclusion && { id: "conclusion", label: "Outcome", text: [state.conclusion.text] },
  ].flatMap((note) => note || []);
}

function leadingSide(stage: Stage, contests: Contests): string {
  const { wins } = stage.state;
  const most = Math.max(0, ...Object.values(wins));
  const [side, ...level] = Object.keys(contests.sides).filter((id) => (wins[id] ?? 0) === most);
  if (side && level.length === 0) return side;
  return refuseField("how", `No side has won most contests: ${tally(stage, contests)}.`);
}

export function concludeTool(stage: Stage, contests: Contests): Playable[] {
  const { state } = stage;
  const ways = Object.entries(contests.conclusions ?? {}).map(([id, way]) => ({ id, ...way }));
  if (ways.length === 0 || state.conclusion) return [];
  const tool: Playable = {
    action: "conclude",
    blocked: state.rolled ? AWAITS_CONTESTS : null,
    show: () => ({
      label: "Conclude it",
      description: `Contests won: ${tally(stage, contests)}.`,
      form: form({ how: pickOne("How", ways) }, { says: saidField("What happens") }),
      prominence: isOverdue(stage) && !state.rolled ? "prompt" : "normal",
    }),
    run(live, given) {
      const way = ways.find(({ id }) => id === given.input.how);
      const side = way?.most_wins ? leadingSide(stage, contests) : null;
      const victor = side ? `: ${contests.sides[side]?.label}` : "";
      state.conclusion = { text: `Concluded. ${way?.label}${victor}.`, side };
      for (const actor of state.actors) actor.intent = null;
      say(live, "ruling", { strong: state.conclusion.text }, ...quoted(given));
    },
  };
  return [tool];
}
