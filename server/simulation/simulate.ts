import { type Entrant, type Play, risksOf } from "../engine/encounters/index.ts";
import { type CharacterState, type Game, RuleError } from "../engine/index.ts";
import { sidesOf } from "../engine/procedure/roster.ts";
import { arenaOf } from "./arenas.ts";
import { diceStreams } from "./dice.ts";
import type { Report } from "./report.ts";
import { Tally } from "./tally.ts";

const PROGRESS_STEPS = 100;

export interface Side {
  name: string;
  members: (CharacterState & { name: string; npc: boolean })[];
}

export interface Matchup {
  game: Game;
  sides: Side[];
  fights: number;
  seed: number;
}

/** Tells apart the members of a side who share a name. */
function numbered({ name }: { name: string }, place: number, members: Side["members"]): string {
  const places = members.flatMap((each, index) => (each.name === name ? index : []));
  return places.length > 1 ? `${name} ${places.indexOf(place) + 1}` : name;
}

/** Plays whole fights through the turn procedure. The same matchup gives the same report. */
export function simulate(matchup: Matchup, onProgress: (done: number) => void): Report {
  const { game, sides, fights, seed } = matchup;
  const arena = arenaOf(game, sides.length);
  const risks = risksOf(game);
  const risk = risks.find(({ injuries }) => injuries) ?? risks[0];
  if (!risk) throw new RuleError(`${game.label} has no risk to fight at.`);

  const declared = Object.keys(sidesOf(game));
  const teams = sides.map(({ members }, side) =>
    members.map((member, place): Entrant & { name: string } => {
      const [id, name] = [`${side}.${place}`, numbered(member, place, members)];
      return { ...member, id, name, author: null, input: { side: declared[side] ?? String(side) } };
    }),
  );
  const names = new Map(teams.flat().map(({ id, name }) => [id, name]));
  const setting = {
    game,
    risk,
    nameOf: (id: string): string => names.get(id) ?? id,
    unwatched: true,
  };
  const tally = new Tally(teams);
  const nextDice = diceStreams(seed);

  for (let done = 1; done <= fights; done++) {
    // Each fight has a stream of its own, so two rule sets meet the same dice at the start of each.
    const play: Play = { ...setting, dice: nextDice() };
    // Ties go to whoever joined first, so the sides take that place in turn.
    const first = done % teams.length;
    tally.add(arena([...teams.slice(first), ...teams.slice(0, first)], play));
    if (done % Math.ceil(fights / PROGRESS_STEPS) === 0) onProgress(done);
  }
  return tally.report(sides.map(({ name }) => name));
}
