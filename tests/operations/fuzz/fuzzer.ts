import type { FakeDiscord } from "../../features/discord/fake-discord.ts";
import type { Route } from "../../privacy/sweep.ts";
import type { Client, Json } from "../../support/client.ts";
import type { Values } from "./values.ts";

export interface Attempt {
  user: Client;
  id: Json;
  query?: Record<string, Json>;
  body?: Json;
  /** The schema of each field that the body may have. */
  fields?: Record<string, Json>;
}

function textOf(value: Json): string {
  return (typeof value === "string" ? value : `${JSON.stringify(value)}`).toWellFormed();
}

/** Sends requests that are one step from sound ones, and keeps those that the server fails on. */
export class Fuzzer {
  readonly failures: string[] = [];

  constructor(
    readonly users: Client[],
    readonly values: Values,
    readonly discord: FakeDiscord,
  ) {}

  /** The first of each list that succeeds. */
  async sift(route: Route, guesses: Attempt[][]): Promise<Attempt[]> {
    const sound: Attempt[] = [];
    for (const attempts of guesses) {
      for (const attempt of attempts) {
        if (!(await this.succeeds(route, attempt))) continue;
        sound.push(attempt);
        break;
      }
    }
    return sound;
  }

  /** Mostly in its body: a field spoilt, or one more of those that it may have, sound or not. */
  mutate(route: Route, attempt: Attempt): Attempt {
    const { values } = this;
    if (values.chance(5)) return { ...attempt, user: values.pick(this.users) };
    if (values.chance(5)) return { ...attempt, id: values.junk() };
    if (values.chance(route.method === "GET" ? 100 : 10)) {
      const query = this.queryFor(route);
      return { ...attempt, query: values.chance(70) ? values.spoil(query) : query };
    }
    const { body = {}, fields = {} } = attempt;
    const name = values.pick(Object.keys(fields));
    if (!name || values.chance(55)) return { ...attempt, body: values.spoil(body) };
    const value = values.fitting(fields[name], name);
    return {
      ...attempt,
      body: { ...body, [name]: values.chance(50) ? value : values.spoil(value) },
    };
  }

  queryFor({ operation }: Route): Record<string, Json> {
    const { values } = this;
    const query = {};
    for (const { name, schema, required, in: place } of operation.parameters) {
      if (place !== "query" || (!required && values.chance(30))) continue;
      const field = values.pick(schema["x-fields"] ?? []);
      if (name === "filter") query[name] = { [field]: values.recall(field) ?? values.junk() };
      else if (name === "sort") query[name] = [field, values.pick(["ASC", "DESC"])];
      else query[name] = name === "range" ? [0, 9] : values.fitting(schema, name);
    }
    return query;
  }

  async succeeds(route: Route, { user, id, query, body }: Attempt): Promise<boolean> {
    const { name, method, path, operation } = route;
    const pairs = Object.entries(query ?? {}).slice(0, 10);
    const search = new URLSearchParams(pairs.map(([key, value]) => [key, textOf(value)]));
    const url = `${path.replace("{id}", encodeURIComponent(textOf(id)))}?${search}`;
    const text = JSON.stringify(body);
    const signature = name === "POST /discord/interactions" && this.discord.signatureOf(text);
    const response = await fetch(`${user.url}/api${url}`, {
      method,
      body: text,
      headers: { ...user.headers, ...signature },
      redirect: "manual",
    });
    const isStream = operation.responses[200]?.content["text/event-stream"];
    await (isStream ? response.body?.cancel() : response.arrayBuffer());
    if (response.status >= 500) {
      this.failures.push(`${method} ${url.slice(0, 300)} as ${user.name}: ${text?.slice(0, 600)}`);
    }
    return response.status < 400;
  }
}
