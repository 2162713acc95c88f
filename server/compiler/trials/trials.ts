import { risksOf } from "../../engine/encounters/index.ts";
import { normalize } from "../../engine/fields/normalize.ts";
import { createEnv } from "../../engine/formula/env.ts";
import {
  type CharacterState,
  deriveFigures,
  type Fields,
  findEnding,
  findSheetViolations,
  type Game,
  inspectCreation,
  mapEntries,
  type OperationKind,
  orRefusal,
  resultValues,
  runCheck,
  runOperation,
  sheetFields,
  suggestedPayout,
  trackSizes,
  type Values,
} from "../../engine/index.ts";
import { board, emptyState, join } from "../../engine/procedure/index.ts";
import { programOf } from "../../engine/program/index.ts";
import { Sampler, seededDice, type WorkLeft } from "./samples.ts";

/** One thing that could happen in play. It can be tried again under other settings. */
export type Trial = (game: Game) => unknown;
type Subject = (state: CharacterState, round: number) => Trial;

const ROUNDS = 500;
const MOST_BALANCE = 1000;
const TODAY = 20_000;
const KINDS: OperationKind[] = [
  "purchases",
  "applications",
  "moves",
  "follow_ups",
  "corrections",
  "outcomes",
];

/** Trials of these entries, which are given as `file/id`, on one made-up sheet after another. */
export function* trialsOf(game: Game, entries: Set<string>, budget: WorkLeft): Generator<Trial> {
  const sampler = new Sampler(game, budget);
  const subjects = subjectsOf(game, entries, sampler);
  const sheets = madeUpSheets(game, sampler);
  let round = 0;
  for (let change = 0; round < ROUNDS && budget.steps > 0; change++) {
    const { state, isLegal } = sheets.next().value;
    const size = JSON.stringify(state).length;
    budget.steps -= size;
    // A gate that chance has not met by then is taken to have no bearing.
    if (!isLegal && change < ROUNDS) continue;
    round += 1;
    for (const subject of subjects) {
      budget.steps -= size;
      if (budget.steps > 0) yield subject(state, round);
    }
  }
}

function subjectsOf(game: Game, entries: Set<string>, sampler: Sampler): Subject[] {
  const subjects: Subject[] = [];
  const unused = new Set(game.checks);
  for (const kind of KINDS) {
    for (const operation of game[kind]) {
      const made = Object.values(operation.checks ?? {}).map(({ check }) => check);
      const followed = game.checks.find(({ id }) => "check" in operation && id === operation.check);
      for (const check of game.checks.filter(({ id }) => made.includes(id))) unused.delete(check);
      const parts = [
        `${kind}/${operation.id}`,
        ...[...made, followed?.id].map((id) => `checks/${id}`),
      ];
      if (operation.retired || !parts.some((part) => entries.has(part))) continue;
      subjects.push((state, round) => {
        const input = sampler.values(operation.input, state.sheet);
        const roll = followed && { id: followed.id, input: sampler.values(followed.input) };
        return operationTrial({ ...state, kind, id: operation.id, input }, roll, round);
      });
    }
  }
  // A check that an operation makes is tried only with what the operation gives it.
  for (const { id, input: fields, retired } of unused) {
    if (retired || !entries.has(`checks/${id}`)) continue;
    subjects.push((_state, round) => {
      const input = sampler.values(fields);
      return (rules) => runCheck(rules, id, input, seededDice(round));
    });
  }
  const isOfSheet = (entry: string): boolean =>
    ![...KINDS, "checks"].some((file) => entry.startsWith(`${file}/`));
  return [...entries].some(isOfSheet) ? [...subjects, sheetTrial] : subjects;
}

function operationTrial(
  request: CharacterState & { kind: OperationKind; id: string; input: Values },
  roll: { id: string; input: Values } | undefined,
  seed: number,
): Trial {
  return (game) => {
    const dice = seededDice(seed);
    const rolled = roll && { roll: resultValues(runCheck(game, roll.id, roll.input, dice)) };
    const facts = { ...request, rolled, today: TODAY + seed };
    const followUp = roll && programOf(game).followUps.get(request.id);
    if (followUp && !followUp.when.run(createEnv(facts))) return;
    runOperation(game, facts, { dice, newId: () => "trial" });
  };
}

function showEncounter(game: Game, character: CharacterState): unknown {
  const [risk] = risksOf(game);
  if (!risk || !game.encounters) return undefined;
  const play = { game, risk, nameOf: String, dice: seededDice(0) };
  const entrant = { ...character, id: "trial", npc: false, author: null, input: {} };
  return board(join(emptyState(), entrant, play).state, play);
}

function sheetTrial(state: CharacterState): Trial {
  return (game) => {
    const readings = [
      () => inspectCreation(game, state.sheet),
      () => deriveFigures(game, state),
      () => trackSizes(game, state),
      () => findSheetViolations(game, state),
      () => findEnding(game, state),
      () => suggestedPayout(game),
      () => showEncounter(game, state),
    ];
    for (const read of readings) orRefusal<unknown>(read);
  };
}

/**
 * Sheets made at random would hardly ever pass every gate. So one part changes at a time, and a
 * change is kept unless it breaks a rule that the sheet met.
 */
function* madeUpSheets(
  game: Game,
  sampler: Sampler,
): Generator<{ state: CharacterState; isLegal: boolean }, never> {
  const parts = [...game.sheet, ...game.currencies];
  let ids = 0;
  const madeUp = (fields: Fields): Values =>
    mapEntries(fields, (field) => normalize(field, sampler.value(field), () => `id${ids++}`));
  const brokenBy = (state: CharacterState): string[] =>
    findSheetViolations(game, state).map(({ rule }) => rule);

  let state: CharacterState = { sheet: madeUp(sheetFields(game)), balances: {} };
  let broken = brokenBy(state);
  for (;;) {
    yield { state, isLegal: broken.length === 0 };
    const part = parts[sampler.below(parts.length)];
    if (!part) continue;
    const { sheet, balances } = state;
    const next =
      "type" in part
        ? { balances, sheet: { ...sheet, ...madeUp({ [part.id]: part }) } }
        : { sheet, balances: { ...balances, [part.id]: sampler.below(MOST_BALANCE) } };
    const rules = brokenBy(next);
    if (rules.every((rule) => broken.includes(rule))) [state, broken] = [next, rules];
  }
}
