import { findBroken } from "../constraints.ts";
import { ifKnown, type Violation } from "../errors.ts";
import { findViolations } from "../fields/violations.ts";
import type { Declaration, Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import { programOf } from "../program.ts";
import type { Balances, Sheet } from "../values.ts";
import { applyEdit, type SheetEdit } from "./edits.ts";

export interface CharacterState {
  sheet: Sheet;
  balances: Balances;
}

/** Every standing rule that a sheet breaks: its fields' bounds and rows, and the gates. */
export function findSheetViolations(game: Game, state: CharacterState): Violation[] {
  const { tables, sheet } = programOf(game);
  return [
    ...findViolations(tables, sheet.fields, state.sheet),
    ...findBroken(sheet.gates, createEnv(state)),
  ];
}

/** What a change would newly break. A sheet that newer rules forbid keeps working. */
export function findNewViolations(
  game: Game,
  before: CharacterState,
  after: CharacterState,
): Violation[] {
  // A change of balances alone, as most payouts are, can break a gate but no field.
  const broken =
    after.sheet === before.sheet
      ? findBroken(programOf(game).sheet.gates, createEnv(after))
      : findSheetViolations(game, after);
  if (broken.length === 0) return [];
  // A list's entries shift, so their positions are no part of a violation's identity.
  const identity = ({ rule, field }: Violation): string =>
    `${rule} ${field?.replace(/\.\d+/g, "")}`;
  const known = findSheetViolations(game, before).map(identity);
  return broken.filter((violation) => {
    const index = known.indexOf(identity(violation));
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

/** The size of each track, where the sheet has what its formula needs. */
export function trackSizes(game: Game, state: CharacterState): Record<string, number> {
  const env = createEnv(state);
  const sizes = [...programOf(game).sheet.sizes].flatMap(([id, size]) => {
    const boxes = ifKnown(() => size.run(env) as number);
    return boxes === undefined ? [] : [[id, Math.max(0, Math.floor(boxes))]];
  });
  return Object.fromEntries(sizes);
}

/** Brings each plain track back between 0 and its size, with the edits that it took. */
export function fitTracks(game: Game, state: CharacterState): { sheet: Sheet; edits: SheetEdit[] } {
  const edits = Object.entries(trackSizes(game, state)).flatMap(([id, size]): SheetEdit[] => {
    const value = state.sheet[id];
    if (typeof value !== "number" || (value >= 0 && value <= size)) return [];
    return [{ op: "add", path: [id], amount: (value < 0 ? 0 : size) - value }];
  });
  return { sheet: edits.reduce(applyEdit, state.sheet), edits };
}

/** The state that ends this character, if the sheet has reached one. */
export function findEnding(game: Game, state: CharacterState): Declaration<"endings"> | undefined {
  const env = createEnv(state);
  return programOf(game).sheet.endings.find(({ when }) => ifKnown(() => when.run(env)))?.source;
}
