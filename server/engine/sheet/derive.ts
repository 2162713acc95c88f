import { orRefusal, RuleError } from "../errors.ts";
import { maySee } from "../fields/visibility.ts";
import { explain, type FigureResult } from "../figures.ts";
import type { Game } from "../format/game.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { print } from "../formula/print.ts";
import type { DerivedProgram } from "../program/compile-sheet.ts";
import { figureVisibility, restsOnBalances } from "../program/figure-visibility.ts";
import { programOf } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";
import { member, type Value, type Values } from "../values.ts";
import type { CharacterState } from "./standing.ts";
import { tracksOf } from "./tracks.ts";

/** A derived value as the sheet shows it. */
export interface DerivedFigure extends FigureResult {
  out_of: number | null;
  note: string | null;
  /** For a map: each row of it. */
  parts?: { id: string; label: string; text: string }[];
}

/** Values by id. One that a flagged sheet cannot give is left out, and never taken for 0. */
export function deriveValues(game: Game, state: CharacterState): Values {
  const read = derivedReader(game, state);
  const values: Values = {};
  for (const { id } of game.derived) {
    const value = read(id);
    if (value !== undefined) values[id] = value;
  }
  return values;
}

/** Gives one derived value at a time, for a caller that may not need them all. */
export function derivedReader(game: Game, state: CharacterState): (id: string) => Value {
  const env = createEnv(state);
  const { derived } = programOf(game).sheet;
  return (id) => {
    const value = orRefusal(() =>
      derived
        .find((each) => each.id === id)
        ?.expr()
        .run(env),
    );
    return value instanceof RuleError ? undefined : value;
  };
}

/** All that the sheet shows, or `only` those with these ids. */
export function deriveFigures(game: Game, state: CharacterState, only?: string[]): DerivedFigure[] {
  const env = createEnv(state);
  return programOf(game).sheet.derived.flatMap((derived) => {
    if (only && !only.includes(derived.id)) return [];
    const figure = orRefusal(() => shownFigure(derived, env));
    return figure instanceof RuleError ? [] : figure;
  });
}

function shownFigure(derived: DerivedProgram, env: Env): DerivedFigure[] {
  if (!derived.when.run(env)) return [];
  const outOf = derived.outOf?.run(env) as number | undefined;
  const note = derived.note?.run(env) as string | undefined;
  const figure = { ...explain(derived, env), out_of: outOf ?? null, note: note ?? null };
  const { type } = derived.expr();
  if (type.kind !== "map") return [figure];
  const parts = type.table.rows.flatMap(({ id, label }) => {
    const value = member(figure.value, id);
    return value === undefined ? [] : { id, label, text: print(type.of, value) };
  });
  return [{ ...figure, parts }];
}

/** A figure that the sheet should show, or a track's size, with why it cannot be worked out. */
export interface Unworkable {
  /** The same under any rules that have this figure. */
  key: string;
  label: string;
  error: RuleError;
}

export function findUnworkable(game: Game, state: CharacterState): Unworkable[] {
  const env = createEnv(state);
  const figures = programOf(game).sheet.derived.map((derived) => ({
    key: `derived.${derived.id}`,
    label: derived.label ?? derived.id,
    error: orRefusal(() => shownFigure(derived, env)),
  }));
  const sizes = tracksOf(game, state).map(({ path, label, size }) => ({
    key: JSON.stringify(path),
    label: `The size of ${label}`,
    error: size,
  }));
  return [...figures, ...sizes].flatMap(({ key, label, error }) =>
    error instanceof RuleError ? [{ key, label, error }] : [],
  );
}

export function derivedVisibility(game: Game, id: string): Visibility {
  return figureVisibility(game, programOf(game).sheet, id);
}

/** Whether a change of balances alone can change a figure or a track that this clearance sees. */
export function balancesShowInFigures(game: Game, clearance: Visibility): boolean {
  const seen = game.derived.filter(({ id }) => maySee(clearance, derivedVisibility(game, id)));
  return restsOnBalances(
    programOf(game).sheet,
    seen.map(({ id }) => id),
  );
}
