import { randomUUID } from "node:crypto";
import { Sampler, seededDice } from "../../server/compiler/trials/samples.ts";
import {
  createSheet,
  deriveValues,
  type Game,
  inspectCreation,
  orRefusal,
  RuleError,
  runOperation,
  type Values,
} from "../../server/engine/index.ts";
import { simulate } from "../../server/simulation/simulate.ts";

/** What a player is told when the rules are at fault, and not the player. */
const FAULT =
  /divides by zero|not whole|whole number|number of dice|cannot open at|fight needs|rules have no|has no check|has no value|NaN|undefined/;
const KINDS = ["purchases", "applications", "moves", "corrections", "outcomes"] as const;
const TRIES = 6;

/** Makes a character, tries every operation on it and lets it fight. Gives what went wrong. */
export function faultsInPlay(game: Game, application: Values): string[] {
  const said: string[] = [];
  function attempt(work: () => unknown): void {
    const result = orRefusal(work);
    said.push(result instanceof RuleError ? result.message : String(JSON.stringify(result, spell)));
  }

  // A sheet that changed numbers now forbid still shows whether the rules can be played.
  attempt(() => createSheet(game, application, randomUUID));
  const { sheet } = inspectCreation(game, application);
  const state = { sheet, balances: Object.fromEntries(game.currencies.map(({ id }) => [id, 999])) };
  attempt(() => deriveValues(game, state));
  const sampler = new Sampler(game, { steps: Infinity });
  const tools = { newId: randomUUID, dice: seededDice(7), strict: true };
  for (const kind of KINDS) {
    for (const { id, input: fields } of game[kind]) {
      for (let round = 0; round < TRIES; round++) {
        const input = sampler.values(fields, sheet);
        attempt(() => runOperation(game, { ...state, kind, id, input, today: 20_000 }, tools));
      }
    }
  }

  const members = [{ ...state, name: "Sample fighter", npc: false }];
  const sides = ["Ours", "Theirs"].map((name) => ({ name, members }));
  attempt(() => simulate({ game, sides, fights: 2, seed: 1 }, () => {}));
  return [
    ...new Set(said.flatMap((text) => text.match(`.{0,60}(${FAULT.source}).{0,60}`)?.[0] ?? [])),
  ];
}

/** JSON would hide these as null. */
function spell(_key: string, value: unknown): unknown {
  return Number.isNaN(value) ? "NaN" : value;
}
