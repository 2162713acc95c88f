import type { Updateable } from "kysely";
import type { DrawnDie, LogEntry, Part, Play, TurnStatus } from "../../engine/encounters/index.ts";
import { freshFaces } from "../../engine/index.ts";
import type { CommandResult, State } from "../../engine/procedure/index.ts";
import { refuseDraw, type WriteContext } from "../../runtime/index.ts";
import { insertMany, type Tables } from "../../store/index.ts";
import { underRules } from "../games/index.ts";
import { auditEntries } from "./audit-lines.ts";
import { EncounterDice } from "./dice.ts";
import { displayOf } from "./display.ts";
import {
  type ActorRow,
  type LoadedEncounter,
  type PlayableEncounter,
  standingOf,
  type TimedWait,
  timed,
} from "./encounter.ts";
import { toJson } from "./json.ts";
import { withRules } from "./load.ts";
import { tellAwaited } from "./notices.ts";
import { type Topic, topicsOf, withChanges } from "./topics.ts";
import { type StoredContent, sealWords } from "./words.ts";

interface Written extends LogEntry, StoredContent {
  dice: DrawnDie[];
  voids_step?: number;
}

const SAVED = [
  "status",
  "risk",
  "rules_hash",
  "seed",
  "seed_hash",
  "dice_drawn",
  "voidable_step",
  "time_limit_minutes",
  "state",
  "display",
  "waits",
  "changed_at",
  "steps",
  "updated_at",
] as const;

type Move = (state: State, play: Play) => CommandResult;

/** One request's work on one encounter: it runs the procedure, and writes down what came of it. */
export class Referee {
  /** Whether the log marks these entries as a manager's doing. */
  asManager = false;
  /** What this request changes besides what shows on the board. */
  readonly touched: Topic[] = [];
  readonly #before: Map<Topic, string>;
  readonly #entries: Written[] = [];
  #dice: EncounterDice | undefined;

  /** `encounter` is changed in place, and stored by `save`. */
  static async of(context: WriteContext, encounter: LoadedEncounter): Promise<Referee> {
    return new Referee(context, await withRules(context, encounter));
  }

  private constructor(
    readonly context: WriteContext,
    readonly encounter: PlayableEncounter,
  ) {
    this.#before = topicsOf(encounter);
  }

  /** The number that this request's log entries share. */
  get step(): number {
    return this.encounter.steps + 1;
  }

  /** Runs a move with the encounter's dice. A draft has none, and a preview may draw none. */
  play(move: Move): void {
    const { context, encounter } = this;
    const { seed, dice_drawn, setting } = encounter;
    if (seed !== null && !context.isPreview) this.#dice ??= new EncounterDice(seed, dice_drawn);
    const dice = this.#dice ?? { roll: refuseDraw, unlogged: [], drawn: dice_drawn };
    const { state, log } = underRules(() => move(encounter.state, { ...setting, dice }));
    for (const entry of log) {
      const shown = (entry.checks ?? []).flatMap(({ result }) => result.dice.flatMap(freshFaces));
      this.#entries.push({ ...entry, dice: dice.unlogged.splice(0, shown.length) });
    }
    if (dice.unlogged.length > 0) throw new Error("A die was drawn that no log entry shows.");
    Object.assign(encounter, { state, dice_drawn: dice.drawn });
    this.touched.push("play");
  }

  /** Adds an entry of the platform's own. */
  note(kind: string, parts: Part[], more: Pick<Written, "voids_step" | "seal"> = {}): void {
    this.#entries.push({
      kind,
      round: this.encounter.state.round,
      parts,
      dice: [],
      ...more,
    });
  }

  async updateActors(
    actors: ActorRow[],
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
    const { id, rules_hash } = encounter;
    const standing = standingOf(encounter);
    const waits = this.#waits(standing);
    encounter.display = displayOf(encounter, standing);
    const now = topicsOf(encounter);
    const changed = [...new Set([...now.keys(), ...this.#before.keys()])].filter(
      (topic) => now.get(topic) !== this.#before.get(topic),
    );
    const { roster: _roster, setting: _setting, ...row } = encounter;
    const saved = {
      ...row,
      state: toJson(encounter.state),
      display: toJson(encounter.display),
      waits: JSON.stringify(waits),
      changed_at: withChanges(encounter, [...changed, ...this.touched]),
      steps: step,
      updated_at: context.now,
    };
    await insertMany(context.tx, "encounters", [saved], { key: ["id"], columns: SAVED });

    const rows = this.#entries.map(({ kind, round, dice, voids_step = null, ...content }) => ({
      encounter_id: id,
      step,
      round,
      kind,
      voids_step,
      rules_hash,
      ...sealWords(content),
      dice: JSON.stringify(dice),
      user_id: context.viewer.id,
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

  #waits({ awaited }: TurnStatus): TimedWait[] {
    const { context, encounter } = this;
    if (encounter.status !== "active") return [];
    const begun = { since: context.now, version: encounter.version + 1 };
    return awaited.map(
      (wait) =>
        encounter.waits.find(({ key }) => key === wait.key) ??
        timed({ ...wait, ...begun }, encounter, context.now),
    );
  }
}
