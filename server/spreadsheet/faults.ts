import { type FieldErrors, invalid, Problem } from "../runtime/index.ts";
import type { TableReport } from "./api.ts";

const MAX_QUOTED = 60;

/** A cell that cannot be read without guessing. The message is fit to show. */
export class Unreadable extends Error {}

export function orUnreadable<Result>(read: () => Result): Result | Unreadable {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

function shortened(text: string): string {
  const start = [...text.slice(0, 2 * MAX_QUOTED)].slice(0, MAX_QUOTED).join("");
  return start === text ? text : `${start}…`;
}

export function quote(text: string): string {
  return `"${shortened(text)}"`;
}

/** Where a row stands: as its author counts, and as a path into the request. */
export interface RowPlace {
  number: number;
  path: string;
  name?: string | undefined;
}

/** Gathers all that is wrong with a table, so that it can be put right in one go. */
export class RowFaults {
  readonly #faults: { number: number; path: string; message: string }[] = [];
  readonly #rows = new Set<number>();
  #table: { headerRow: number; columns: Omit<TableReport, "bad_rows"> } | undefined;

  /** The rows come from a file, so a refusal also says what could be matched or left out. */
  offer(headerRow: number, columns: Omit<TableReport, "bad_rows">): void {
    this.#table = { headerRow, columns };
  }

  has({ number }: RowPlace): boolean {
    return this.#rows.has(number);
  }

  add({ number, path, name }: RowPlace, complaint: string, field?: string): void {
    const message = `Row ${number}${name ? ` (${shortened(name)})` : ""}: ${complaint}`;
    this.#faults.push({ number, path: field ? `${path}.${field}` : path, message });
    this.#rows.add(number);
  }

  /** What `read` gives, or undefined once its complaint is noted. */
  attempt<Result>(
    place: RowPlace,
    column: { id: string; label: string },
    read: () => Result,
  ): Result | undefined {
    const result = orUnreadable(read);
    if (!(result instanceof Unreadable)) return result;
    this.add(place, `${column.label}: ${result.message}`, column.id);
    return undefined;
  }

  get count(): number {
    return this.#faults.length;
  }

  refuse(status = 422): void {
    if (this.count === 0) return;
    const errors: FieldErrors = {};
    for (const { path, message } of this.#faults.toSorted((a, b) => a.number - b.number)) {
      errors[path] = errors[path] ? `${errors[path]} ${message}` : message;
    }
    throw new Problem(status, invalid(errors).message, errors, { table: this.#report() });
  }

  #report(): TableReport | undefined {
    if (!this.#table) return undefined;
    const { headerRow, columns } = this.#table;
    const bad_rows = [...this.#rows].filter((row) => row > headerRow).sort((a, b) => a - b);
    return { ...columns, bad_rows };
  }
}
