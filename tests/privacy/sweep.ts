import { setTimeout } from "node:timers/promises";
import { chunk as inBatches } from "es-toolkit";
import type { Answer, Client, Json } from "../support/client.ts";
import type { Level } from "./markers.ts";
import {
  INPUTS,
  idsUnder,
  inputsFor,
  knownValues,
  NEEDS_DISCORD,
  QUERIES,
  WHOLE_DATABASE,
} from "./requests.ts";
import type { World } from "./world.ts";

export interface Route {
  /** Such as `GET /characters/{id}`. */
  name: string;
  method: string;
  path: string;
  operation: Json;
}

interface Role {
  name: string;
  client: Client;
  sees: Level[];
}

interface Request {
  path: string;
  body?: object;
}

/** A stream that has sent its backlog is given this long to send more. */
const QUIET_MS = 50;
/** Whoever lacks a route's permission is refused alike each time, so a few tries will do. */
const REFUSED_TRIES = 2;
/** A filter refuses more values than this, and a secret would then be refused just as nonsense is. */
const VALUES_IN_A_PROBE = 200;

export async function routesOf({ owner }: World): Promise<Route[]> {
  const { paths } = await owner.get("/openapi.json").ok();
  return Object.entries<Json>(paths).flatMap(([full, operations]) =>
    Object.entries(operations).map(([verb, operation]) => {
      const [method, path] = [verb.toUpperCase(), full.replace("/api", "")];
      return { name: `${method} ${path}`, method, path, operation };
    }),
  );
}

function rolesOf(world: World): Role[] {
  const own: Level[] = ["public", "owner_and_staff"];
  return [
    { name: "a visitor", client: world.app.visitor, sees: [] },
    // Asking for the staff view must gain a player nothing.
    { name: "another player", client: world.rival.staffView, sees: ["public"] },
    { name: "the player", client: world.player.staffView, sees: own },
    { name: "staff in the fight", client: world.fighter, sees: [...own, "staff"] },
    { name: "staff", client: world.staff, sees: [...own, "staff", "managers"] },
    { name: "an Owner", client: world.owner, sees: [...own, "staff", "managers"] },
  ];
}

function parameter({ operation }: Route, name: string): Json {
  return operation.parameters.find((each: Json) => each.name === name);
}

function withQuery(path: string, query: object): string {
  const pairs = Object.entries(query).map(([name, value]) => [
    name,
    typeof value === "string" ? value : JSON.stringify(value),
  ]);
  return `${path}?${new URLSearchParams(pairs)}`;
}

function fieldsOf(route: Route, name: "filter" | "sort"): string[] {
  return parameter(route, name)?.schema["x-fields"] ?? [];
}

function queriesOf(route: Route, known: Record<string, unknown[]>): object[] {
  const range = parameter(route, "range") && { range: [0, 999] };
  if (parameter(route, "filter")) {
    return [
      ...fieldsOf(route, "sort").map((field) => ({ sort: [field, "ASC"], ...range })),
      ...fieldsOf(route, "filter").flatMap((field) =>
        known[field] ? { filter: { [field]: known[field] }, ...range } : [],
      ),
    ];
  }
  if (parameter(route, "preview")) return [{ preview: true }];
  const asked: Json[] = route.operation.parameters.filter((each: Json) => each.in === "query");
  const properties = Object.fromEntries(asked.map(({ name, schema }) => [name, schema]));
  const needed = asked.filter((each) => each.required);
  const usable = asked.filter((each) => each.required || known[each.name]);
  return (usable.length > needed.length ? [needed, usable] : [needed]).flatMap((some) =>
    inputsFor({ properties, required: some.map(({ name }) => name) }, known),
  );
}

/** A route with every record that it could be about, every sort, and every likely input. */
export async function requestsOf(world: World, route: Route, values: Record<string, unknown[]>) {
  const ids = await idsUnder(world, route.path);
  const known = { ...values, ids: ids.map((id) => [id]) };
  const paths = route.path.includes("{id}")
    ? ids.map((id) => route.path.replace("{id}", id))
    : [route.path];
  const schema = route.operation.requestBody?.content["application/json"].schema;
  const bodies =
    (await INPUTS[route.name]?.(world)) ?? (schema ? inputsFor(schema, known) : [undefined]);
  const queries = QUERIES[route.name]?.(world) ?? queriesOf(route, known);
  return paths.flatMap((path) =>
    queries.flatMap((query) =>
      bodies.map((body): Request => ({ path: withQuery(path, query), body })),
    ),
  );
}

async function readStream({ url, headers }: Client, path: string): Promise<Answer> {
  const response = await fetch(`${url}/api${path}`, {
    headers: { ...headers, "last-event-id": "0" },
  });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let chunk = await reader?.read(); chunk?.value; ) {
    text += chunk.value;
    const quiet = text.includes("data:") ? [setTimeout(QUIET_MS, undefined)] : [];
    chunk = await Promise.race([reader?.read(), ...quiet]);
  }
  await reader?.cancel();
  return { status: response.status, headers: response.headers, text, body: undefined };
}

export function send(client: Client, route: Route, { path, body }: Request): Promise<Answer> {
  // A stream that is asked for with a POST ends by itself.
  const streams = route.operation.responses[200]?.content["text/event-stream"];
  if (streams && route.method === "GET") return readStream(client, path);
  return client.send(route.method, path, body && JSON.stringify(body));
}

/** Filtering by what a role may not see must answer exactly as filtering by nonsense does. */
async function probe(world: World, route: Route, { client, sees }: Role): Promise<string[]> {
  const hidden = world.markers.all.filter(({ level }) => !sees.includes(level));
  const secrets = hidden.map(({ value }) => value);
  const decoys = secrets.map((value) => `${value}0`);
  const probed = [];
  for (const field of fieldsOf(route, "filter")) {
    const [real, decoy] = await Promise.all(
      [secrets, decoys].map(async (values) => {
        const answers = [];
        for (const some of inBatches(values, VALUES_IN_A_PROBE)) {
          const answer = await client.get(withQuery(route.path, { filter: { [field]: some } }));
          answers.push(answer.status === 200 ? answer.text : answer.status);
        }
        return answers.join();
      }),
    );
    if (real !== decoy) probed.push(field);
  }
  return probed;
}

function countsHiddenRows({ headers, body }: Answer): boolean {
  const total = headers.get("content-range")?.split("/")[1];
  return total !== undefined && Number(total) !== body.length;
}

/** Reads and previews change nothing, so they go first. What ends a fight goes last. */
function inOrder(routes: Route[]): Route[] {
  const rank = (route: Route): number => {
    if (route.method === "GET" || parameter(route, "preview")) return 0;
    return route.path.endsWith("/end") ? 2 : 1;
  };
  return routes.toSorted((one, other) => rank(one) - rank(other));
}

/** Walks every route as every role. Gives what is wrong, and the markers that anyone was shown. */
export async function sweep(world: World) {
  const findings = new Set<string>();
  const shown = new Set<string>();
  const known = await knownValues(world);
  const roles = rolesOf(world);
  const permissions = new Map<Role, string[]>();
  for (const role of roles) {
    const me = (await role.client.get("/me")).body;
    permissions.set(role, ["public", ...(me.id ? ["signed_in", me.role, ...me.permissions] : [])]);
  }

  for (const route of inOrder(await routesOf(world))) {
    const requests = await requestsOf(world, route, known);
    const refusals = new Set<string>();
    let succeeded = false;
    for (const role of roles) {
      const report = (what: string) => findings.add(`${route.name}, as ${role.name}, ${what}`);
      const permitted = permissions.get(role)?.includes(route.operation["x-permission"]);
      for (const request of permitted ? requests : requests.slice(0, REFUSED_TRIES)) {
        const answer = await send(role.client, route, request);
        if (answer.status < 400) succeeded = true;
        else if (permitted) refusals.add(answer.body?.message);
        if (answer.status >= 500) report(`answers ${answer.status}`);
        if (countsHiddenRows(answer)) report("counts rows that it does not show");
        for (const marker of world.markers.foundIn(`${[...answer.headers]} ${answer.text}`)) {
          shown.add(marker.value);
          if (!role.sees.includes(marker.level)) report(`shows ${marker.where}`);
        }
      }
      for (const field of permitted ? await probe(world, route, role) : []) {
        report(`can be probed by the filter ${field}`);
      }
    }
    if (!succeeded && ![...NEEDS_DISCORD, ...WHOLE_DATABASE].includes(route.name)) {
      findings.add(`${route.name} never succeeded: add it to INPUTS. ${[...refusals].join(" ")}`);
    }
  }
  return { findings: [...findings], shown };
}
