import {
  type Balances,
  type CharacterState,
  findNewViolations,
  type Game,
  member,
  RuleError,
  runOperation,
  type SheetEdit,
  sameValue,
  type Value,
  type Values,
} from "../../engine/index.ts";
import { newId } from "../../store/index.ts";
import { type EditedChange, Rewind } from "../characters/index.ts";
import { entryOf, inputsOf, sameInput } from "./cells.ts";
import { type Award, columnsOf, type OutcomeColumn } from "./columns.ts";
import type { Grant } from "./outcomes.ts";

/** What stands paid to one participant. */
export interface PaidSoFar {
  award: Award;
  grants: Grant[];
  /** Every change that edited the character's sheet. */
  past: EditedChange[];
  /** Those that this event made, by the number of their payment. */
  payments: Map<number, EditedChange>;
}

export const NOTHING_PAID: PaidSoFar = { award: {}, grants: [], past: [], payments: new Map() };

export interface PaymentFacts {
  game: Game;
  today: number;
  character: CharacterState;
  standing: PaidSoFar;
  /** The number of the payment that is being worked out. */
  payment: number;
}

/** The one change that takes a character from what stands paid to an award. */
export class PayoutChange {
  readonly edits: SheetEdit[] = [];
  readonly amounts: Balances = {};
  grants: Grant[];
  readonly #terms: PaymentFacts;
  readonly #state: CharacterState;
  readonly #rewind: Rewind;

  /** Throws a `RuleError` if the rules refuse it. */
  constructor(terms: PaymentFacts, award: Award) {
    const { game, character, standing } = terms;
    this.#terms = terms;
    this.#state = { sheet: character.sheet, balances: { ...character.balances } };
    this.grants = [...standing.grants];
    const own = new Set(standing.payments.values());
    this.#rewind = new Rewind(standing.past, (change) => !own.has(change));

    const columns = columnsOf(game);
    for (const [id, value] of Object.entries(award)) {
      const isNew = !sameValue(value, member(standing.award, id));
      if (isNew && !columns.some((column) => column.id === id && !column.retired)) {
        throw new RuleError(`The rules no longer have the column "${id}". Save the row again.`);
      }
    }
    for (const column of columns) {
      const [cell, before] = [member(award, column.id), member(standing.award, column.id)];
      if (sameValue(cell, before)) continue;
      if (column.operation) this.#settle(column, cell);
      else this.#move(column.id, Number(cell ?? 0) - Number(before ?? 0));
    }
    if (standing !== NOTHING_PAID) this.#judge();
  }

  #move(currency: string, amount: number): void {
    if (amount === 0) return;
    this.amounts[currency] = (this.amounts[currency] ?? 0) + amount;
    this.#state.balances[currency] = (this.#state.balances[currency] ?? 0) + amount;
  }

  /** Entries that were paid and are still wanted stay as they are, even if since healed or lost. */
  #settle(column: OutcomeColumn, cell: Value): void {
    const wanted = inputsOf(column, cell);
    // Staff cannot have meant to remove an entry that the column no longer shows.
    const shown = this.grants.filter(
      (grant) => grant.column === column.id && entryOf(column, grant.input) !== undefined,
    );
    for (const grant of shown.toReversed()) {
      const index = wanted.findIndex((input) => sameInput(column, input, grant.input));
      if (index >= 0) wanted.splice(index, 1);
      else this.#takeBack(column, grant);
    }
    for (const input of wanted) this.#give(column, input);
  }

  #takeBack(column: OutcomeColumn, grant: Grant): void {
    const change = this.#terms.standing.payments.get(grant.payment);
    if (change) {
      const made = change.edits.slice(grant.start, grant.end);
      const reverted = this.#rewind.takeBack(this.#state.sheet, change, made);
      if (reverted.conflicts.length > 0) {
        throw new RuleError(`${column.label}: a later change builds on this. Reverse that first.`);
      }
      this.#state.sheet = reverted.sheet;
      this.edits.push(...reverted.edits);
    }
    for (const [currency, price] of Object.entries(grant.cost)) this.#move(currency, price);
    this.grants = this.grants.filter((held) => held !== grant);
  }

  #give({ id }: OutcomeColumn, input: Values): void {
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
