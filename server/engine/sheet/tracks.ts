import { rowLabel } from "../display/describe.ts";
import { applyEdit, type PathStep, type SheetEdit } from "../edits.ts";
import { orRefusal, RuleError, type Violation } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import type { Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { createEnv, type Env } from "../formula/env.ts";
import { programOf } from "../program/index.ts";
import { asList, isValues, member, type Sheet, sameValue, type Value } from "../values.ts";
import type { CharacterState } from "./standing.ts";

/** A track on one sheet, at any depth. */
interface Track {
  /** A number is the position of a list's entry that has no id. */
  path: (PathStep | number)[];
  label: string;
  /** For a track with marks, not a number. */
  value: Value;
  size: number | RuleError;
}

interface PlainTrack extends Track {
  value: number;
  size: number;
}

type Spot = Pick<Track, "path" | "label"> & { env: Env };

function holdsTrack(field: Field): boolean {
  if (field.type === "record") return Object.values(field.fields).some(holdsTrack);
  return "of" in field ? holdsTrack(field.of) : field.type === "track";
}

function tracksIn(game: Game, field: Field, value: Value, { path, label, env }: Spot): Track[] {
  if (!holdsTrack(field)) return [];
  if (field.type === "list") {
    return asList(value).flatMap((entry, position) => {
      const id = member(entry, "id");
      const step = typeof id === "string" ? { id } : position;
      return tracksIn(game, field.of, entry, { path: [...path, step], label, env });
    });
  }
  if (field.type === "map" && isValues(value)) {
    return Object.entries(value).flatMap(([id, entry]) => {
      const named = `${label}: ${rowLabel(game, field.table, id)}`;
      return tracksIn(game, field.of, entry, { path: [...path, id], label: named, env });
    });
  }
  if (field.type === "record" && isValues(value)) {
    const own = { ...env, input: value };
    return Object.entries(field.fields).flatMap(([name, part]) => {
      const spot = { path: [...path, name], label: `${label}: ${labelOf(part, name)}`, env: own };
      return tracksIn(game, part, member(value, name), spot);
    });
  }
  const formula = programOf(game).sheet.sizes.get(field);
  const boxes = orRefusal(() => formula?.run(env) as number | undefined);
  if (boxes === undefined) return [];
  const size = boxes instanceof RuleError ? boxes : Math.max(0, Math.floor(boxes));
  return [{ path, label, value, size }];
}

const trackFields = new WeakMap<Game, Game["sheet"]>();

function fieldsWithTracks(game: Game): Game["sheet"] {
  const fields = trackFields.get(game) ?? game.sheet.filter(holdsTrack);
  trackFields.set(game, fields);
  return fields;
}

/** `only` picks the fields of the sheet to look in. */
export function tracksOf(
  game: Game,
  state: CharacterState,
  only?: (field: Field) => boolean,
): Track[] {
  const env = createEnv(state);
  const tracks: Track[] = [];
  for (const field of fieldsWithTracks(game)) {
    const { id } = field;
    if (only && !only(field)) continue;
    tracks.push(
      ...tracksIn(game, field, state.sheet[id], { path: [id], label: labelOf(field, id), env }),
    );
  }
  return tracks;
}

function plainTracksOf(game: Game, state: CharacterState): PlainTrack[] {
  return tracksOf(game, state, (field) => field.type !== "track" || !field.marks).filter(
    (track): track is PlainTrack =>
      typeof track.value === "number" && typeof track.size === "number",
  );
}

function isOverfull({ value, size }: PlainTrack): boolean {
  return value > size;
}

/** The size of each track that is a field of the sheet itself, where it can be worked out. */
export function trackSizes(game: Game, state: CharacterState): Record<string, number> {
  const sizes = tracksOf(game, state).flatMap(({ path: [id, inner], size }) =>
    inner === undefined && typeof size === "number" ? [[id, size]] : [],
  );
  return Object.fromEntries(sizes);
}

export function findOverfullTracks(game: Game, state: CharacterState): Violation[] {
  return plainTracksOf(game, state)
    .filter(isOverfull)
    .map(({ path, label, value, size }) => ({
      rule: "track_size",
      field: path.map((step) => (typeof step === "object" ? step.id : step)).join("."),
      message: `${label} stands at ${value}, and its track has ${size} ${size === 1 ? "box" : "boxes"}.`,
    }));
}

/**
 * Brings each plain track back between 0 and its size after a change, with the edits that it took.
 * One that was over its size `before`, because newer rules shrank it, is not trimmed: it may fall,
 * and only a reversal raises it.
 */
export function fitTracks(
  game: Game,
  after: CharacterState,
  before: CharacterState | undefined,
  { isReversal = false } = {},
): { sheet: Sheet; edits: SheetEdit[] } {
  const outside = plainTracksOf(game, after).filter((it) => it.value < 0 || isOverfull(it));
  const spared = before && outside.length > 0 ? plainTracksOf(game, before).filter(isOverfull) : [];
  const edits = outside.flatMap(({ path, value, size }): SheetEdit[] => {
    // No edit can name a position, so such a track is left to `findOverfullTracks`.
    if (!path.every((step) => typeof step !== "number")) return [];
    const earlier = spared.find((track) => sameValue(track.path, path));
    const most = earlier && isReversal ? Infinity : Math.max(size, earlier?.value ?? 0);
    const amount = Math.min(Math.max(value, 0), most) - value;
    return amount === 0 ? [] : [{ op: "add", path, amount }];
  });
  return { sheet: edits.reduce(applyEdit, after.sheet), edits };
}
