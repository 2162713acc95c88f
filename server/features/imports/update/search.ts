import { sortBy } from "es-toolkit";
import {
  applyEdit,
  asList,
  type Declaration,
  diffValues,
  type Game,
  givenDice,
  maySee,
  member,
  type Sheet,
  sheetFields,
  type Value,
  type Values,
  visibleValues,
} from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import { type Pace, Problem, type WriteContext } from "../../../runtime/index.ts";
import { type ChangeDraft, type Character, draftOperation } from "../../characters/index.ts";
import { differencesOf, keyOf, type SheetDifference } from "./differences.ts";
import { inputsFor } from "./inputs.ts";

type Correction = Declaration<"corrections">;

export interface Task {
  context: WriteContext;
  game: Game;
  reason: string;
  pace: Pace;
  clearance: Visibility;
  /** The fields of the sheet whose cells were edited. */
  edited: ReadonlySet<string>;
}

export interface Unsettled extends SheetDifference {
  /** Why a correction that seemed to fit was no use. */
  obstacle?: string | undefined;
}

function rootOf(place: string | undefined): string | undefined {
  return place?.split(/[.[]/)[0]?.trim();
}

/** Whether its effects could settle the difference. To remove an entry and append one is to change it. */
function touches({ effects = [] }: Correction, { kind, path }: SheetDifference): boolean {
  const does = (verb: "set" | "add" | "append" | "remove"): boolean =>
    effects.some((effect) => rootOf(effect[verb]) === path[0]);
  if (does("set")) return true;
  if (kind === "change") return does("add") || (does("remove") && does("append"));
  return does(kind === "add" ? "append" : "remove");
}

/** The differences of `after` that `before` does not have as often. */
function newAmong(after: SheetDifference[], before: SheetDifference[]): SheetDifference[] {
  const known = before.map(keyOf);
  return after.filter((difference) => {
    const index = known.indexOf(keyOf(difference));
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

/** Finds the game's corrections that take one sheet to what is wanted, by trying them in memory. */
export class CorrectionSearch {
  readonly drafts: ChangeDraft[] = [];
  readonly #task: Task;
  readonly #oldIds: Set<Value>;
  readonly #obstacles = new Map<string, string>();
  #character: Character;
  #wanted: Sheet;
  #left: SheetDifference[];

  constructor(task: Task, character: Character, wanted: Sheet) {
    const ids = Object.values(character.sheet).flatMap((list) =>
      asList(list).map((entry) => member(entry, "id")),
    );
    this.#task = task;
    this.#oldIds = new Set(ids.filter((id) => id !== undefined));
    this.#character = character;
    this.#wanted = wanted;
    this.#left = this.#differences(character.sheet, wanted);
  }

  /** Gives what no correction sets. One may open a gate for another, so it goes round until stuck. */
  async run(): Promise<Unsettled[]> {
    for (let before = Infinity; this.#left.length < before; ) {
      before = this.#left.length;
      this.#obstacles.clear();
      for (const difference of this.#left) {
        if (this.#task.pace.isDue) await this.#task.pace.pause();
        if (newAmong([difference], this.#left).length === 0) this.#settle(difference);
      }
    }
    return this.#left.map((it) => ({ ...it, obstacle: this.#obstacles.get(keyOf(it)) }));
  }

  #differences(sheet: Sheet, wanted: Sheet): SheetDifference[] {
    const fields = sheetFields(this.#task.game);
    const shown = visibleValues(fields, sheet, this.#task.clearance);
    return differencesOf(fields, shown, wanted, this.#oldIds);
  }

  #settle(difference: SheetDifference): void {
    const { game } = this.#task;
    const key = keyOf(difference);
    const fitting = game.corrections.filter((it) => !it.retired && touches(it, difference));
    // The one that does least is likeliest to be meant, and its refusal says most.
    for (const correction of sortBy(fitting, [({ effects = [] }) => effects.length])) {
      for (const input of inputsFor(game, correction.id, difference)) {
        const outcome = this.#attempt(correction, input, difference);
        if (outcome === true) return;
        if (outcome && !this.#obstacles.has(key)) this.#obstacles.set(key, outcome);
      }
    }
  }

  #draft({ id }: Correction, input: Values): ChangeDraft | Problem {
    const { context, reason } = this.#task;
    // With no dice to draw, a correction that rolls is refused.
    const trial = { ...context, dice: { ...context.dice, ...givenDice([]) } };
    const call = { kind: "corrections", id, input, reason, asker: "staff" } as const;
    try {
      return draftOperation(trial, this.#character, call);
    } catch (error) {
      if (error instanceof Problem) return error;
      throw error;
    }
  }

  /** A track that shrinks with its size is the rules' doing, and not the correction's. */
  #withFittedTracks({ effects = [] }: Correction, sheet: Sheet): Sheet {
    const { game, edited, clearance } = this.#task;
    const named = effects.map((effect) => rootOf(effect.set ?? effect.add));
    const tracks = Object.entries(sheetFields(game)).filter(
      ([id, { type }]) => type === "track" && !edited.has(id) && !named.includes(id),
    );
    return { ...this.#wanted, ...visibleValues(Object.fromEntries(tracks), sheet, clearance) };
  }

  /** Keeps the correction if it settles the difference and does nothing unasked, or may say why not. */
  #attempt(correction: Correction, input: Values, difference: SheetDifference): boolean | string {
    const { game, clearance } = this.#task;
    const title = `"${correction.label}"`;
    const draft = this.#draft(correction, input);
    if (draft instanceof Problem) return `${title} is refused: ${draft.message}`;

    const before = this.#character.sheet;
    const sheet = (draft.edits ?? []).reduce(applyEdit, before);
    const wanted = this.#withFittedTracks(correction, sheet);
    const left = this.#differences(sheet, wanted);
    const settled = newAmong(this.#left, left);
    if (!settled.some((it) => keyOf(it) === keyOf(difference))) return false;

    if (Object.values(draft.amounts ?? {}).some((amount) => amount !== 0)) {
      return `${title} would also change a balance.`;
    }
    const lines = diffValues(game, sheetFields(game), before, sheet);
    if (lines.some(({ visibility }) => !maySee(clearance, visibility))) {
      return `${title} needs the staff view.`;
    }
    const [unasked] = newAmong(left, this.#left);
    if (unasked) {
      const line = lines.find(({ path }) => rootOf(path) === unasked.path[0]);
      return `${title} would also change ${line?.label ?? "something else"}.`;
    }
    this.drafts.push(draft);
    this.#character = { ...this.#character, sheet };
    this.#wanted = wanted;
    this.#left = left;
    return true;
  }
}
