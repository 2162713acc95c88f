import { keyBy } from "es-toolkit";
import { findBroken } from "../constraints.ts";
import { ifKnown, type Violation } from "../errors.ts";
import { findViolations } from "../fields/violations.ts";
import type { Declaration, Game } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import { programOf } from "../program/index.ts";
import type { Balances, Sheet } from "../values.ts";
import { findOverfullTracks } from "./tracks.ts";

export { fitTracks, trackSizes } from "./tracks.ts";

export interface CharacterState {
  sheet: Sheet;
  balances: Balances;
}

/** Every standing rule that a sheet breaks: its fields' bounds, rows and sizes, and the gates. */
export function findSheetViolations(game: Game, state: CharacterState): Violation[] {
  const { tables, sheet } = programOf(game);
  return [
    ...findViolations(tables, sheet.fields, state.sheet),
    ...findOverfullTracks(game, state),
    ...findBroken(sheet.gates, createEnv(state)),
  ];
}

/** What a change would newly break. A sheet that newer rules forbid keeps working. */
export function findNewViolations(
  game: Game,
  before: CharacterState,
  after: CharacterState,
): Violation[] {
  const { tables, sheet } = programOf(game);
  // What is untouched breaks nothing new.
  const touched = game.sheet.filter(({ id }) => after.sheet[id] !== before.sheet[id]);
  const untouched = (id: string): boolean =>
    id in sheet.fields && after.sheet[id] === before.sheet[id];
  const gates = sheet.gates.filter(({ roots }) => !roots.every(untouched));
  const broken = [
    ...findViolations(
      tables,
      keyBy(touched, ({ id }) => id),
      after.sheet,
    ),
    ...(touched.length > 0 ? findOverfullTracks(game, after) : []),
    ...findBroken(gates, createEnv(after)),
  ];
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

/** The state that ends this character, if the sheet has reached one. */
export function findEnding(game: Game, state: CharacterState): Declaration<"endings"> | undefined {
  const env = createEnv(state);
  return programOf(game).sheet.endings.find(({ when }) => ifKnown(() => when.run(env)))?.source;
}
