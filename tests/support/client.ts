import type { ListQuery } from "../../server/runtime/index.ts";
import { textOf } from "./workbooks.ts";

// biome-ignore lint/suspicious/noExplicitAny: tests assert on whatever the server really sent
export type Json = any;

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  /** Parsed, if it is JSON. */
  body: Json;
}

/** A request under way. `await` it for the answer, or `await request.ok()` for a success's body. */
export type Pending = Promise<Answer> & { ok(): Promise<Json> };

export function listPath(resource: string, query: ListQuery = {}): string {
  const pairs = Object.entries(query).map(([key, value]) => [key, JSON.stringify(value)]);
  return `/${resource}?${new URLSearchParams(pairs)}`;
}

/** Calls the API over HTTP. Paths are under `/api`. */
export class Client {
  constructor(
    readonly url: string,
    readonly headers: Record<string, string> = {},
    readonly user = { id: "", name: "" },
  ) {}

  get id(): string {
    return this.user.id;
  }

  get name(): string {
    return this.user.name;
  }

  /** The same user with the staff view on. */
  get staffView(): Client {
    return this.with({ "staff-view": "on" });
  }

  with(headers: Record<string, string>): Client {
    return new Client(this.url, { ...this.headers, ...headers }, this.user);
  }

  get(path: string): Pending {
    return this.send("GET", path);
  }

  list(resource: string, query?: ListQuery): Pending {
    return this.get(listPath(resource, query));
  }

  post(path: string, body: unknown = {}): Pending {
    return this.send("POST", path, JSON.stringify(body));
  }

  postCsv(path: string, csv: string | Uint8Array): Pending {
    return this.with({ "content-type": "text/csv" }).send("POST", path, csv);
  }

  put(path: string, body: unknown): Pending {
    return this.send("PUT", path, JSON.stringify(body));
  }

  delete(path: string): Pending {
    return this.send("DELETE", path);
  }

  send(method: string, path: string, body?: string | Uint8Array): Pending {
    const answer = this.#fetch(path, { method, body }).then(async (response) => {
      const { status, headers } = response;
      const text = await textOf(response);
      const isJson = text !== "" && /json/.test(headers.get("content-type") ?? "");
      return { status, headers, text, body: isJson ? JSON.parse(text) : undefined };
    });
    async function ok(): Promise<Json> {
      const { status, text, body } = await answer;
      if (status >= 300) throw new Error(`${method} ${path} answered ${status}: ${text}`);
      return body ?? text;
    }
    return Object.assign(answer, { ok });
  }

  /** Opens server-sent events. `next()` gives undefined once the server has ended them. */
  async stream(path: string) {
    const { EventSourceParserStream } = await import("eventsource-parser/stream");
    const response = await this.#fetch(path, {});
    if (!response.ok || !response.body) throw new Error(`GET ${path} answered ${response.status}`);
    const reader = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    return {
      async next(): Promise<{ id?: string; event?: string; data: Json } | undefined> {
        const { value } = await reader.read();
        return value && { ...value, data: JSON.parse(value.data) };
      },
      close: () => reader.cancel(),
    };
  }

  #fetch(path: string, init: object): Promise<Response> {
    const headers = { "content-type": "application/json", ...this.headers };
    return fetch(`${this.url}/api${path}`, { ...init, headers, redirect: "manual" });
  }
}
