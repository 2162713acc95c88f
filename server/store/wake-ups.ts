import type { Connection } from "./connection.ts";

/** SQLite cannot tell of another process's commit, and PostgreSQL's word can get lost. */
const POLL_MS = 2000;

/** Tells listeners that something may have been committed. They read what it was themselves. */
export class WakeUps {
  readonly #listeners = new Set<() => void>();
  readonly #connection: Connection;
  #poll: NodeJS.Timeout | undefined;
  #pending: NodeJS.Immediate | undefined;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    this.#listen();
    this.#poll ??= setInterval(() => {
      this.#listen();
      this.wake();
    }, POLL_MS).unref();
    return () => this.#listeners.delete(listener);
  }

  wake(): void {
    if (this.#listeners.size === 0) return;
    this.#pending ??= setImmediate(() => {
      this.#pending = undefined;
      for (const listener of this.#listeners) listener();
    });
  }

  stop(): void {
    clearInterval(this.#poll);
    this.#listeners.clear();
  }

  #listen(): void {
    this.#connection.listen?.(() => this.wake());
  }
}
