import type { Part } from "../encounters/index.ts";
import { isOut } from "./conditions.ts";
import { frameOf, orElse } from "./frame.ts";
import { type LiveStage, named, type Stage, say, teamOf } from "./stage.ts";
import type { Actor } from "./state.ts";

/** The side that has won. Empty where nobody has, and null while it is undecided. */
export function winnersOf(stage: Stage): Actor[] | null {
  const { game, rules, state } = stage;
  const { turns, contests } = game.encounters ?? {};
  const { won } = rules;
  if (state.round === 0 || !(turns || contests || won)) return null;
  if (state.conclusion) return state.actors.filter(({ side }) => side === state.conclusion?.side);
  const hasWon = ({ id }: Actor): boolean =>
    orElse(() => won?.run(frameOf(stage, id)) === true, false);
  const arrived = new Set(won ? state.actors.filter(hasWon).map(teamOf) : []);
  if (arrived.size > 1) return [];
  const teams =
    arrived.size > 0
      ? arrived
      : new Set(state.actors.filter((each) => !isOut(stage, each)).map(teamOf));
  return teams.size > 1 ? null : state.actors.filter((actor) => teams.has(teamOf(actor)));
}

/** A sentence on how it has ended, or null. One side that never had an opponent has won nothing. */
export function describeVictory(stage: Stage): Part[] | null {
  const winners = winnersOf(stage);
  const isUnopposed = winners?.length === stage.state.actors.length && !stage.rules.won;
  if (!winners || (isUnopposed && !stage.state.decided)) return null;
  if (winners.length === 0) return ["It is over, and ", { strong: "nobody has won" }, "."];
  const names = winners.flatMap((actor, place) => {
    const joint = place === winners.length - 1 ? " and " : ", ";
    return place === 0 ? [named(actor)] : [joint, named(actor)];
  });
  return [...names, " ", { strong: winners.length > 1 ? "have won" : "has won" }, "."];
}

export function announceVictory(live: LiveStage): void {
  const victory = describeVictory(live);
  if (victory && !live.state.decided) say(live, "victory", ...victory);
  live.state.decided = victory !== null;
}
