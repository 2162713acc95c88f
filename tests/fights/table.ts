import { readsOf } from "../../server/engine/checks/redact.ts";
import {
  type Entrant,
  type LogEntry,
  readBoard,
  readCheck,
  readText,
  risksOf,
  SEES_ALL,
  type SeesSecret,
  type Setting,
} from "../../server/engine/encounters/index.ts";
import {
  completeSheet,
  type Dice,
  givenDice,
  normalizeFields,
  sheetFields,
  type Values,
} from "../../server/engine/index.ts";
import * as procedure from "../../server/engine/procedure/index.ts";
import { play } from "../games/play.ts";
import type { Json } from "../support/client.ts";

export const { game } = play("devil_hunter");
export const STATS = { str: 25, agi: 25, tec: 25, dur: 25, end: 25, wil: 25 };
export const OUTSIDER: SeesSecret = ({ visibility }) => visibility === "public";

export function settingAt(risk: string): Setting {
  const found = risksOf(game).find(({ id }) => id === risk);
  if (!found) throw new Error(`No risk is called ${risk}.`);
  return { game, risk: found, nameOf: (id) => id };
}

/** Its abilities and injuries get the ids `e1`, `e2` and so on, injuries first. */
export function entrant(id: string, given: Values = {}, input: Values = {}, npc = false): Entrant {
  let entries = 0;
  const stats = { ...STATS, ...(given.stats as Values) };
  const values = { name: id, origin: "human", weapons: ["sword"], ...given, stats };
  const sheet = normalizeFields(sheetFields(game), values, () => `e${++entries}`);
  return { id, npc, author: null, input, sheet: completeSheet(game, sheet), balances: {} };
}

export function ability(design: Values = {}): Values {
  const basics = {
    name: "Crescent",
    kind: "technique",
    rank: "d",
    skill: "close_combat",
    points: 1,
  };
  return { ...basics, action: "major", range: "engaged", visibility: "public", ...design };
}

/** A started fight in which the entrants act in the order given. Each step takes exactly its dice. */
export class Table {
  state = procedure.emptyState();
  readonly log: LogEntry[] = [];
  readonly setting: Setting;

  constructor(entrants: Entrant[], risk = "combat", laterFaces: number[] = []) {
    this.setting = settingAt(risk);
    for (const each of entrants) this.join(each);
    const faces = [...entrants.map((_, place) => 10 - place), ...laterFaces];
    this.step(faces, (play) => procedure.start(this.state, play));
  }

  step(faces: number[], work: (play: Setting & { dice: Dice }) => procedure.Step): this {
    const dice = givenDice(faces);
    const { state, log } = work({ ...this.setting, dice });
    dice.finish();
    // Stored as JSON, and frozen so that a step which changed what it was given would throw.
    this.state = JSON.parse(JSON.stringify(state), (_key, value) => Object.freeze(value));
    this.log.push(...JSON.parse(JSON.stringify(log)));
    return this;
  }

  join(newcomer: Entrant, ...faces: number[]): this {
    return this.step(faces, (play) => procedure.join(this.state, newcomer, play));
  }

  act(actor_id: string | null, action: string, input: Values = {}, ...faces: number[]): this {
    const command = { actor_id, action, input, author: null };
    return this.step(faces, (play) => procedure.act(this.state, command, play));
  }

  strike(actor: string, target_id: string, ...faces: number[]): this {
    return this.act(actor, "weapon_attack", { target_id, weapon: "sword" }, ...faces);
  }

  afflict(target_id: string, condition: string, more: Values = {}): this {
    return this.act(null, "apply_condition", { target_id, condition, ...more });
  }

  advance(turns = 1): this {
    for (let turn = 0; turn < turns; turn++)
      this.step([], (play) => procedure.advance(this.state, this.state.current, play));
    return this;
  }

  remove(id: string): this {
    return this.step([], (play) => procedure.remove(this.state, id, play));
  }

  standing() {
    return procedure.standing(this.state, this.setting);
  }

  board(sees = SEES_ALL) {
    return readBoard(procedure.board(this.state, this.setting), { ...this.setting, sees });
  }

  fighter(id: string): Json {
    const found = this.state.actors.find((fighter) => fighter.id === id);
    if (!found) throw new Error(`${id} is not in the fight.`);
    return found;
  }

  conditions(id: string): string[] {
    return this.fighter(id).conditions.map(({ kind }: Json) => kind);
  }

  injuries(id: string): string[] {
    return this.fighter(id).sheet.injuries.map(({ severity }: Json) => severity);
  }

  /** The latest roll, with each figure's value by its id. */
  roll(sees = SEES_ALL) {
    const check = this.log.findLast((entry) => entry.checks)?.checks?.[0];
    if (!check) throw new Error("Nothing has been rolled.");
    const { outcome, figures } = readCheck(readsOf(game, check.result.check), check, sees);
    const values = Object.fromEntries(figures.map(({ id, value }) => [id, value]));
    const terms = (id: string) =>
      figures
        .find((figure) => figure.id === id)
        ?.terms.map(({ label, value }) => `${value} ${label}`);
    return { ...values, outcome, terms } as Record<string, unknown> & { terms: typeof terms };
  }

  sentences(sees = SEES_ALL): string[] {
    return this.log.map(({ parts }) => readText(parts, { sees, nameOf: this.setting.nameOf }));
  }

  option(actor: string | null, action: string, sees = SEES_ALL) {
    return procedure.option(this.state, actor, action, { ...this.setting, sees });
  }
}
