import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import pg from "pg";

const WATCH_MS = 5000;
/** For the connection that asks after a silent one. */
const INQUIRY_TIMEOUTS = { connectionTimeoutMillis: 10_000, query_timeout: 10_000 };

/**
 * A session that has only just finished may have its answer on the way. Behind a pooler that hides
 * the names of sessions nothing can be told, and the statement is given the benefit of the doubt.
 */
const IS_AT_WORK = `
  select current_setting('application_name') <> $2 or exists (
    select from pg_stat_activity
    where application_name = $1 and (
      state not like 'idle%' and wait_event_type is distinct from 'Client'
      or state_change > now() - interval '1 second')
  ) as at_work`;

const END_SESSION =
  "select pg_terminate_backend(pid) from pg_stat_activity where application_name = $1";

export function ignore(): void {}

function newName(): string {
  return `rulewarden-${randomUUID()}`;
}

/** A name in the URL would win over one beside it. Of two in the URL, the last wins. */
function named(config: pg.ClientConfig, name: string): pg.ClientConfig {
  const url = config.connectionString ?? "";
  const separator = url.includes("?") ? "&" : "?";
  return { ...config, connectionString: `${url}${separator}application_name=${name}` };
}

/**
 * A connection that gives up when its line goes silent, which TCP takes a quarter of an hour to do.
 * A time limit would also end honest long work, such as an upgrade. So when an answer is overdue,
 * it asks PostgreSQL over a new connection whether the statement is still being worked on.
 */
export class WatchedClient extends pg.Client {
  /** pg's own. False from when a statement is sent until it is answered. */
  declare readyForQuery: boolean;
  readonly #config: pg.ClientConfig;
  readonly #name: string;
  /** How much had been read at the last look, if an answer was awaited then. */
  #readWhileWaiting: number | undefined;
  #isAsking = false;

  constructor(config: pg.ClientConfig = {}) {
    const name = newName();
    super(named(config, name));
    this.#config = config;
    this.#name = name;
    // A lost connection fails its query. Unheard, it would end the process too.
    this.on("error", ignore);
    this.once("connect", () => {
      const watch = setInterval(() => void this.#look(), WATCH_MS).unref();
      this.#socket.once("close", () => clearInterval(watch));
      // Closing must not wait for a goodbye that may never come.
      this.#socket.once("finish", () => this.#socket.destroy());
    });
  }

  get #socket(): Socket {
    return this.connection.stream as Socket;
  }

  get #isOverdue(): boolean {
    return !this.readyForQuery && this.#readWhileWaiting === this.#socket.bytesRead;
  }

  async #look(): Promise<void> {
    if (this.#isAsking) return;
    if (this.#isOverdue) {
      this.#isAsking = true;
      await this.#askAfterStatement();
      this.#isAsking = false;
    }
    this.#readWhileWaiting = this.readyForQuery ? undefined : this.#socket.bytesRead;
  }

  async #askAfterStatement(): Promise<void> {
    const name = newName();
    let inquiry: pg.Client | undefined;
    try {
      inquiry = new pg.Client(named({ ...this.#config, ...INQUIRY_TIMEOUTS }, name));
      await inquiry.on("error", ignore).connect();
      const { rows } = await inquiry.query(IS_AT_WORK, [this.#name, name]);
      if (rows[0].at_work || !this.#isOverdue) return;
      this.#giveUp();
      // It may hold the writer's turn, which every server is waiting for.
      await inquiry.query(END_SESSION, [this.#name]);
    } catch (error) {
      // A refusal, such as "too many connections", shows that PostgreSQL is there.
      if (!(error instanceof pg.DatabaseError) && this.#isOverdue) this.#giveUp();
    } finally {
      void inquiry?.end();
    }
  }

  #giveUp(): void {
    const error = new Error("The connection to PostgreSQL went silent, and was closed.");
    this.#socket.destroy(Object.assign(error, { code: "ETIMEDOUT" }));
  }
}
