import type { Client, Json } from "../../support/client.ts";
import { isContainer, Values } from "./values.ts";

export interface Operation {
  method: string;
  path: string;
  spec: Json;
}

interface Attempt {
  user: Client;
  id: Json;
  query: Record<string, Json>;
  body: Json;
}

const REPAIRS = 3;

function textOf(value: Json): string {
  return (typeof value === "string" ? value : `${JSON.stringify(value)}`).toWellFormed();
}

function offers(record: Json, action?: string): boolean {
  return record?.actions?.some(({ name, blocked }) => name === action && !blocked);
}

/** The forms inside a record, such as an actor's options, each with the fields that choose it. */
function formsIn(value: Json, actor_id?: string): Json[] {
  if (!isContainer(value)) return [];
  if (value.form && value.action)
    return [{ form: value.form, given: { action: value.action, actor_id } }];
  return Object.values(value).flatMap((item) => formsIn(item, value.options ? value.id : actor_id));
}

/** Works its way to requests that succeed, and then sends them with one thing wrong. */
export class Fuzzer {
  readonly failures: string[] = [];
  readonly succeeded = new Set<Operation>();
  /** Valid fields, by path, for the bodies that no guessing would find. */
  examples: Record<string, object> = {};
  readonly #values: Values;

  /** The first user is an Owner and the second a player, who between them may do everything. */
  constructor(
    readonly users: Client[],
    seed: number,
  ) {
    this.#values = new Values(seed);
  }

  /** Values that it should try in fields of the same names. */
  learn(examples: Json): void {
    this.#values.learn(examples, "");
  }

  async try(operation: Operation): Promise<void> {
    const values = this.#values;
    const attempt = await this.#plausible(operation);
    // A preview keeps the record as it is, for the spoilt requests to get as far as this one.
    const canPreview = operation.spec.parameters.some(({ name }) => name === "preview");
    for (let left = canPreview ? REPAIRS : 0; left > 0; left--) {
      const answer = await this.#send(operation, { ...attempt, query: { preview: true } });
      if (!this.#repair(attempt.body, answer?.errors)) break;
    }
    const parts = attempt.body ? ["body", "body", "body", "id", "query"] : ["id", "query", "query"];
    for (const part of [values.pick(parts), values.pick(parts), values.pick(parts)]) {
      const spoilt = values.spoil(attempt[part]);
      await this.#send(operation, { ...attempt, [part]: spoilt });
    }
    const answer = await this.#send(operation, attempt);
    if (this.#repair(attempt.body, answer?.errors)) await this.#send(operation, attempt);
  }

  async #plausible({ path, spec }: Operation): Promise<Attempt> {
    const values = this.#values;
    const [, resource, , action] = path.split("/");
    let user = values.chance(50) ? this.users[0] : values.pick(this.users);
    let record = await this.#recordFor(user, resource, action);
    if (spec.requestBody && action && !offers(record, action) && values.chance(80)) {
      user = this.users[1];
      record = await this.#recordFor(user, resource, action);
    }
    const recall = (name: string) => (values.chance(80) && record?.[name]) || values.recall(name);

    const query = {};
    for (const { name, schema, required } of spec.parameters.filter((one) => one.in === "query")) {
      if (!required && values.chance(name === "preview" || name === "version" ? 85 : 30)) continue;
      const field = values.pick(schema["x-fields"] ?? []);
      if (name === "filter") query[name] = { [field]: recall(field) ?? values.junk() };
      else if (name === "sort") query[name] = [field, values.pick(["ASC", "DESC"])];
      else query[name] = name === "range" ? [0, 9] : values.fitting(schema, name);
    }

    const schema = spec.requestBody?.content["application/json"].schema;
    const body = schema && values.fitting(schema, resource);
    if (body?.ids) body.ids = [record?.id];
    for (const key of Object.keys(body ?? {})) {
      if (key in (record ?? {}) && key !== "version") body[key] = recall(key);
    }
    const { form, given } = (body?.action && values.pick(formsIn(record))) || {};
    if (body && this.examples[path] && values.chance(70)) {
      Object.assign(body, structuredClone(this.examples[path]));
    }
    if (form) Object.assign(body, values.fitting(form, ""), given);
    return { user, id: record?.id ?? "1", query, body };
  }

  /** Mostly one that offers the action now, and never one that would sign the fuzzer out. */
  async #recordFor(user: Client, resource: string, action?: string): Promise<Json> {
    const { body } = await user.list(resource, { sort: ["id", "DESC"], range: [0, 39] });
    const isOurs = (record: Json) =>
      this.users.some(({ id }) => id === record.id) || record.label === "Tests";
    const records = Array.isArray(body) ? body.filter((record) => !isOurs(record)) : [];
    const open = records.filter((record) => offers(record, action));
    const record = this.#values.pick(open.length > 0 && this.#values.chance(85) ? open : records);
    if (record) this.#values.learn([record], resource);
    return record;
  }

  /** Tries another real value in each field that the server complained of. */
  #repair(body: Json, errors: Record<string, string> = {}): boolean {
    const values = this.#values;
    for (const [path, message] of body ? Object.entries(errors) : []) {
      const steps = path.split(".");
      const name = steps.pop();
      const parent = steps.reduce((within, step) => within?.[step], body);
      if (!isContainer(parent)) continue;
      const guess = values.recall(name) ?? values.pick([1, true, "Sample text"]);
      parent[name] = /number/.test(message) ? 1 : guess;
    }
    return body !== undefined && Object.keys(errors).length > 0;
  }

  async #send(operation: Operation, { user, id, query, body }: Attempt): Promise<Json> {
    const { method, path, spec } = operation;
    const pairs = Object.entries(query ?? {}).slice(0, 10);
    const search = new URLSearchParams(pairs.map(([name, value]) => [name, textOf(value)]));
    const url = `${path.replace("{id}", encodeURIComponent(textOf(id)))}?${search}`;
    const text = body === undefined ? undefined : JSON.stringify(body);
    const isStream = spec.responses[200]?.content["text/event-stream"];
    const answer = isStream ? await this.#peek(user, url) : await user.send(method, url, text);

    if (answer.status >= 500) {
      this.failures.push(`${method} ${url.slice(0, 300)} as ${user.name}: ${text?.slice(0, 600)}`);
    } else if (answer.status < 400) {
      if (!this.succeeded.has(operation))
        this.#values.learn(answer.body ?? null, path.split("/")[1]);
      this.succeeded.add(operation);
    }
    return answer.body;
  }

  async #peek({ url, headers }: Client, path: string): Promise<{ status: number; body?: Json }> {
    const response = await fetch(`${url}/api${path}`, { headers });
    await response.body?.cancel();
    return { status: response.status };
  }
}
