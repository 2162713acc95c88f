import { visibleValues } from "../fields/visibility.ts";
import type { Game } from "../format/game.ts";
import { createEnv, type Env } from "../formula/env.ts";
import type { OperationResult } from "../operations/run.ts";
import type { RefusalReader } from "../operations/secrecy.ts";
import { GROUPS, withGroups } from "../program/group-facts.ts";
import { programOf } from "../program/index.ts";
import { type CharacterState, findEnding } from "../sheet/standing.ts";
import { type Sheet, sameValue, type Value, type Values } from "../values.ts";
import { sealValue, unseal } from "./seal.ts";
import type { LiveStage, Stage } from "./stage.ts";
import type { Actor } from "./state.ts";

/** All that is known of one sealed sheet. */
export interface SealedSheet {
  game: Game;
  character: CharacterState;
  env: Env;
  /** Its lists of records, as an encounter's formulas read them. */
  entries: Record<string, Value[]>;
  /** For a sheet as it joined: what it has become, by its changes. */
  variants: Map<string, Values>;
  /** In a simulation: what moves without dice have made of it, by move and input. */
  results?: Map<string, OperationResult>;
  out?: Pick<Actor, "fields" | "conditions"> & { isOut: boolean };
  ending?: ReturnType<typeof findEnding> | null;
}

/** A sealed sheet is replaced and never changed, and a round reads each one dozens of times. */
const readings = new WeakMap<Values, SealedSheet>();

function remember(game: Game, sealed: Values, character: CharacterState): SealedSheet {
  const reading = { game, character, env: createEnv(character), entries: {}, variants: new Map() };
  readings.set(sealed, reading);
  return reading;
}

export function sealedSheetOf(
  { game, nameOf }: Stage,
  actor: Actor,
  sealed = actor.sheet,
): SealedSheet {
  const name = nameOf(actor.id);
  const known = readings.get(sealed);
  if (known?.game === game && known.character.sheet.name === name) return known;
  const sheet = { ...unseal(programOf(game).sheet.types, sealed), name };
  return remember(game, sealed, { sheet, balances: actor.balances });
}

/** An actor as formulas read it, under the name that the encounter knows it by. */
export function characterOf(stage: Stage, actor: Actor, sealed = actor.sheet): CharacterState {
  return sealedSheetOf(stage, actor, sealed).character;
}

const MOST_VARIANTS = 500;

/** A simulation comes to the same few sheets in fight after fight, and so to what is known of them. */
function sealedOnce(live: LiveStage, actor: Actor, sheet: Sheet, sealIt: () => Values): Values {
  if (!live.unwatched) return sealIt();
  const { character, variants } = sealedSheetOf(live, actor, actor.joined);
  const changed = live.game.sheet.filter(({ id }) => sheet[id] !== character.sheet[id]);
  // Each new record has an id of its own, so a list hardly ever comes out the same.
  if (changed.some(({ type }) => type === "list")) return sealIt();
  const key = JSON.stringify(changed.map(({ id }) => [id, sheet[id]]));
  const sealed = variants.get(key) ?? sealIt();
  if (variants.size < MOST_VARIANTS) variants.set(key, sealed);
  return sealed;
}

/** Likewise, a move without dice comes to the same each time, unless it makes new records. */
export function workedOutOnce(
  live: LiveStage,
  actor: Actor,
  key: string,
  workOut: () => OperationResult,
): OperationResult {
  const reading = sealedSheetOf(live, actor);
  reading.results ??= new Map();
  const result = reading.results.get(key) ?? workOut();
  const isRepeatable = result.edits.every(({ op }) => op !== "append");
  if (isRepeatable && reading.results.size < MOST_VARIANTS) reading.results.set(key, result);
  return result;
}

/** Makes this the actor's copy of its sheet. */
export function keepSheet(live: LiveStage, actor: Actor, changed: Sheet): void {
  const { sheet: was, balances } = characterOf(live, actor);
  if (changed === was) return;
  const sheet = { ...changed, name: was.name };
  const ids = live.game.sheet
    .map(({ id }) => id)
    .filter((id) => !sameValue(was[id], (sheet as Sheet)[id]));
  if (ids.length === 0) return;
  actor.sheet = sealedOnce(live, actor, sheet, () => {
    const { types } = programOf(live.game).sheet;
    const sealed = { ...actor.sheet };
    for (const id of ids) sealed[id] = sealValue(types[id], changed[id], actor.author);
    remember(live.game, sealed, { sheet, balances });
    return sealed;
  });
  if (actor.roll) actor.roll = { ...actor.roll, stale: true };
}

export function endingOf(stage: Stage, actor: Actor): NonNullable<SealedSheet["ending"]> | null {
  if (stage.game.endings.length === 0) return null;
  const reading = sealedSheetOf(stage, actor);
  if (reading.ending === undefined)
    reading.ending = findEnding(stage.game, reading.character) ?? null;
  return reading.ending;
}

function seesAll({ sees }: Stage, { id }: Actor): boolean {
  return sees?.({ actor_id: id, visibility: "staff_only" }) ?? false;
}

/** Whoever acts for an actor is its owner or staff. */
export function readerOf(stage: Stage, actor: Actor): RefusalReader {
  return { clearance: seesAll(stage, actor) ? "staff_only" : "owner_and_staff", npc: actor.npc };
}

/** What a viewer's forms for an actor may be built from. */
export function shownCharacter(stage: Stage, actor: Actor): CharacterState {
  const character = characterOf(stage, actor);
  if (!stage.sees || seesAll(stage, actor)) return character;
  const { fields } = programOf(stage.game).sheet;
  const shown = visibleValues(fields, character.sheet, "owner_and_staff");
  return { ...character, sheet: withGroups(shown, character.sheet[GROUPS]) };
}
