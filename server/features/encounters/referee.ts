import type { Updateable } from "kysely";
import type { DrawnDie, LogEntry, Part, Play, Step } from "../../engine/encounters/index.ts";
import { freshFaces } from "../../engine/index.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { insertMany, type Tables } from "../../store/index.ts";
import { underRules } from "../characters/index.ts";
import { auditEntries } from "./audit-lines.ts";
import { EncounterDice, NO_DICE } from "./dice.ts";
import { displayOf } from "./display.ts";
import {
  type Actor,
  type LoadedEncounter,
  type PlayableEncounter,
  standingOf,
  type TimedWait,
} from "./encounter.ts";
import { withRules } from "./load.ts";
import { tellAwaited } from "./notices.ts";
import { type StoredContent, sealWords } from "./words.ts";

interface Written extends LogEntry, StoredContent {
  dice: DrawnDie[];
  voids_step?: number;
}

type Move = (state: unknown, play: Play) => Step<unknown>;

/** One request's work on one encounter: it runs the procedure, and writes down what came of it. */
export class Referee {
  /** Whether the log marks these entries as a manager's doing. */
  asManager = false;
  readonly #entries: Written[] = [];
  #dice: EncounterDice | undefined;

  /** `encounter` is changed in place, and stored by `save`. */
  static async of(context: WriteContext, encounter: LoadedEncounter): Promise<Referee> {
    return new Referee(context, await withRules(context, encounter));
  }

  private constructor(
    readonly context: WriteContext,
    readonly encounter: PlayableEncounter,
  ) {}

  /** The number that this request's log entries share. */
  get step(): number {
    return this.encounter.steps + 1;
  }

  /** Runs a move that draws no dice. */
  decide(move: Move): void {
    for (const entry of this.#apply(move, NO_DICE)) this.#entries.push({ ...entry, dice: [] });
  }

  /** Runs a move with the encounter's dice. Its action must have no preview. */
  play(move: Move): void {
    const { seed, dice_drawn } = this.encounter;
    if (seed === null) throw new Error("An encounter has no dice before its start.");
    this.#dice ??= new EncounterDice(seed, dice_drawn);
    const log = this.#apply(move, this.#dice);
    for (const entry of log) {
      const shown = (entry.checks ?? []).flatMap(({ result }) => result.dice.flatMap(freshFaces));
      this.#entries.push({ ...entry, dice: this.#dice.unlogged.splice(0, shown.length) });
    }
    if (this.#dice.unlogged.length > 0) throw new Error("A die was drawn that no log entry shows.");
    this.encounter.dice_drawn = this.#dice.drawn;
  }

  /** Adds an entry of the platform's own. */
  note(kind: string, parts: Part[], more: Pick<Written, "voids_step" | "seal"> = {}): void {
    this.#entries.push({
      kind,
      round: standingOf(this.encounter).round,
      parts,
      dice: [],
      ...more,
    });
  }

  async updateActors(
    actors: Actor[],
    changes: Updateable<Tables["encounter_actors"]>,
  ): Promise<void> {
    if (actors.length === 0) return;
    const ids = actors.map(({ id }) => id);
    await this.context.tx
      .updateTable("encounter_actors")
      .set(changes)
      .where("id", "in", ids)
      .execute();
    for (const actor of actors) Object.assign(actor, changes);
  }

  async save(): Promise<void> {
    const { context, encounter, step } = this;
    const { id, status, risk, rules_hash, seed, seed_hash, dice_drawn, voidable_step } = encounter;
    const waits = this.#waits();
    await context.tx
      .updateTable("encounters")
      .set({ status, risk, rules_hash, seed, seed_hash, dice_drawn, voidable_step })
      .set({ state: JSON.stringify(encounter.state), waits: JSON.stringify(waits) })
      .set({ display: JSON.stringify(displayOf(encounter)) })
      .set({ steps: step, updated_at: context.now })
      .where("id", "=", id)
      .execute();

    const rows = this.#entries.map(({ kind, round, dice, voids_step = null, ...content }) => ({
      ...{ encounter_id: id, step, round, kind, voids_step, rules_hash },
      ...sealWords(content),
      dice: JSON.stringify(dice),
      user_id: context.actor.id,
      as_manager: this.asManager ? (1 as const) : (0 as const),
      created_at: context.now,
    }));
    await insertMany(context.tx, "encounter_log", rows);
    auditEntries(context, encounter, this.#entries);
    await tellAwaited(
      context,
      encounter,
      waits.filter((wait) => !encounter.waits.includes(wait)),
    );
  }

  #apply(move: Move, dice: Play["dice"]): LogEntry[] {
    const { encounter } = this;
    const { state, log } = underRules(() => move(encounter.state, { ...encounter.setting, dice }));
    encounter.state = state;
    return log;
  }

  #waits(): TimedWait[] {
    const { context, encounter } = this;
    if (encounter.status !== "active") return [];
    const begun = { since: context.now, version: encounter.version + 1 };
    return standingOf(encounter).awaited.map(
      (wait) => encounter.waits.find(({ key }) => key === wait.key) ?? { ...wait, ...begun },
    );
  }
}
