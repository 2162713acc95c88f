import type { Contests } from "../engine/format/encounter.ts";
import {
  boundsOf,
  type CharacterState,
  choicesOf,
  type Field,
  type Game,
  isRequired,
  orRefusal,
  RuleError,
  runOperation,
  type Value,
  type Values,
} from "../engine/index.ts";
import { intentFields } from "../engine/procedure/compile/simulation.ts";
import { moveOf, only } from "../engine/procedure/moves/make.ts";
import { diceStreams } from "./dice.ts";

const TRIAL_ROLLS = 100;

/** Every input meets the same dice, so that a better one does not lose by luck. */
function trialScore(
  game: Game,
  contests: Contests,
  fighter: CharacterState,
  input: Values,
): number {
  const request = {
    ...fighter,
    kind: "moves",
    id: contests.move,
    input,
    today: undefined,
  } as const;
  const nextDice = diceStreams(0);
  let total = 0;
  for (let trial = 0; trial < TRIAL_ROLLS; trial++) {
    const dice = nextDice();
    const made = orRefusal(() => runOperation(game, request, { dice, newId: () => "trial" }));
    if (made instanceof RuleError) return -Infinity;
    total += Number(made.figures.find(({ id }) => id === contests.score)?.value ?? 0);
  }
  return total;
}

/** What a fighter declares where the rules have no tactics: the first harm, by its best choices. */
export function bestIntent(game: Game, contests: Contests, fighter: CharacterState): Values {
  const optionsOf = (name: string, field: Field): Value[] => {
    if (field.type === "number") return [boundsOf(field).min];
    if (field.type !== "choice" && field.type !== "entry") return [];
    const choices = choicesOf(game, field, { mode: "form", facts: fighter });
    return choices.map(({ id }) => id).filter((id) => !contests.reserved?.[name]?.includes(id));
  };
  const own = moveOf(game, contests.move).input ?? {};
  const fields = Object.entries(intentFields(game, contests));
  // An intent that names nothing of the defeat's input does no harm.
  const needed = fields.filter(([name, field]) => isRequired(field) || !(own[name] || field.staff));
  const plain = needed.map(([name, field]) => [name, field.default ?? optionsOf(name, field)[0]]);

  let best: Values = Object.fromEntries(plain.filter(([, value]) => value !== undefined));
  let highest = trialScore(game, contests, fighter, only(own, best));
  for (const [name, field] of Object.entries(own)) {
    if (field.staff || field.npc || field.type === "number") continue;
    for (const option of optionsOf(name, field)) {
      const input = { ...best, [name]: option };
      const score = trialScore(game, contests, fighter, only(own, input));
      if (score > highest) [best, highest] = [input, score];
    }
  }
  return best;
}
