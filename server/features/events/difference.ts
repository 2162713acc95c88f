import {
  type Balances,
  type CharacterState,
  findNewViolations,
  type Game,
  member,
  RuleError,
  revertEdits,
  runOperation,
  type SheetEdit,
  sameValue,
  type Values,
} from "../../engine/index.ts";
import { newId } from "../../store/index.ts";
import { type Award, type Column, columnsOf, inputsOf } from "./columns.ts";
import type { Grant } from "./outcomes.ts";

/** What stands paid to one participant. */
export interface Standing {
  award: Award;
  grants: Grant[];
  editsOf(grant: Grant): SheetEdit[];
}

export const NOTHING_PAID: Standing = { award: {}, grants: [], editsOf: () => [] };

export interface Terms {
  game: Game;
  today: number;
  character: CharacterState;
  standing: Standing;
  /** The number of the payment that is being worked out. */
  payment: number;
}

/** The one change that takes a character from what stands paid to an award. */
export class Difference {
  readonly edits: SheetEdit[] = [];
  readonly amounts: Balances = {};
  grants: Grant[];
  readonly #terms: Terms;
  readonly #state: CharacterState;

  /** Throws a `RuleError` if the rules refuse it. */
  constructor(terms: Terms, award: Award) {
    const { game, character, standing } = terms;
    this.#terms = terms;
    this.#state = { sheet: character.sheet, balances: { ...character.balances } };
    this.grants = [...standing.grants];

    const columns = columnsOf(game);
    for (const [id, value] of Object.entries(award)) {
      const isNew = !sameValue(value, member(standing.award, id));
      if (isNew && !columns.some((column) => column.id === id && !column.retired)) {
        throw new RuleError(`The rules no longer have the column "${id}". Save the row again.`);
      }
    }
    for (const { id } of game.currencies) {
      this.#move(id, Number(member(award, id) ?? 0) - Number(member(standing.award, id) ?? 0));
    }
    for (const column of columns) this.#settle(column, inputsOf(column, member(award, column.id)));
    if (standing !== NOTHING_PAID) this.#judge();
  }

  #move(currency: string, amount: number): void {
    if (amount === 0) return;
    this.amounts[currency] = (this.amounts[currency] ?? 0) + amount;
    this.#state.balances[currency] = (this.#state.balances[currency] ?? 0) + amount;
  }

  /** Entries that were paid and are still wanted stay as they are, even if since healed or lost. */
  #settle(column: Column, wanted: Values[]): void {
    for (const grant of this.grants.filter((held) => held.column === column.id).toReversed()) {
      const index = wanted.findIndex((input) => sameValue(input, grant.input));
      if (index >= 0) wanted.splice(index, 1);
      else this.#takeBack(column, grant);
    }
    for (const input of wanted) this.#give(column, input);
  }

  #takeBack(column: Column, grant: Grant): void {
    const reverted = revertEdits(this.#state.sheet, this.#terms.standing.editsOf(grant));
    if (reverted.conflicts.length > 0) {
      throw new RuleError(`${column.label}: a later change builds on this. Reverse that first.`);
    }
    this.#state.sheet = reverted.sheet;
    this.edits.push(...reverted.edits);
    for (const [currency, price] of Object.entries(grant.cost)) this.#move(currency, price);
    this.grants = this.grants.filter((held) => held !== grant);
  }

  #give({ id }: Column, input: Values): void {
    const { game, today, payment } = this.#terms;
    const request = { ...this.#state, kind: "outcomes", id, input, today } as const;
    const { sheet, edits, cost } = runOperation(game, request, { newId });
    const start = this.edits.length;
    this.#state.sheet = sheet;
    this.edits.push(...edits);
    for (const [currency, price] of Object.entries(cost)) this.#move(currency, -price);
    this.grants.push({ column: id, input, payment, start, end: this.edits.length, cost });
  }

  /** Posting would refuse these too, but at the first row and not at all of them. */
  #judge(): void {
    const { game, character } = this.#terms;
    for (const { id, label } of game.currencies) {
      const short = -(this.#state.balances[id] ?? 0);
      if (short > 0) {
        throw new RuleError(
          `${short} ${label} of this is already spent. Reverse what it bought first.`,
        );
      }
    }
    const violations = findNewViolations(game, character, this.#state);
    if (violations.length > 0) throw new RuleError(violations);
  }
}
