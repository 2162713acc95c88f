import { formSchema } from "../../../server/engine/index.ts";
import { connect } from "../../features/discord/community.ts";
import {
  APPLICATION_ID,
  type FakeDiscord,
  SERVER_ID,
} from "../../features/discord/fake-discord.ts";
import { keptBackup } from "../../privacy/plant-backups.ts";
import { givePassword, PASSWORD } from "../../privacy/requests.ts";
import { type Route, requestsOf } from "../../privacy/sweep.ts";
import type { World } from "../../privacy/world.ts";
import type { Client, Json } from "../../support/client.ts";
import type { Attempt } from "./fuzzer.ts";
import { isContainer, type Values } from "./values.ts";

const EVERY_ROW = { range: [0, 999] } as const;
/** The routes that run one of a game's operations, with its kind and the fields that choose it. */
const OPERATIONS = {
  "POST /characters/{id}/move": ["moves", (move) => ({ move })],
  "POST /characters/{id}/buy": ["purchases", (purchase) => ({ purchase })],
  "POST /characters/{id}/correct": [
    "corrections",
    (correction) => ({ correction, reason: "Sample" }),
  ],
};

/** Sets up what the privacy sweep goes without, and gives the bodies that then succeed. */
export async function completeWorld(world: World, discord: FakeDiscord) {
  const { app, owner, rival } = world;
  const { configure, link } = await connect(app, discord);
  await configure().ok();
  await owner.post("/discord/register_commands").ok();
  const { address } = discord.newChannel();
  await owner.post("/discord_webhooks", { name: "Quiet", address, kinds: [] }).ok();
  await givePassword(world);
  await keptBackup(world);
  const user = await link(rival);

  return {
    "POST /sign_in": [{ name: rival.name, password: PASSWORD }],
    "POST /discord/interactions": discord.commands.map(({ name, options }) => ({
      id: discord.newId(),
      application_id: APPLICATION_ID,
      type: 2,
      token: "sample",
      guild_id: SERVER_ID,
      member: { user },
      data: { name, options: options.map(({ name, type }) => ({ name, type, value: "a" })) },
    })),
  };
}

/** An actor's options and a manager's tools, each with the fields that choose it. */
function formsIn(value: Json, actor_id?: string): Json[] {
  if (!isContainer(value) || value.blocked) return [];
  if (value.form && value.action) {
    return [{ form: value.form, given: { action: value.action, actor_id, reason: "Sample" } }];
  }
  return Object.values(value).flatMap((item) => formsIn(item, value.options ? value.id : actor_id));
}

/** Requests that are likely to succeed. Each list is of one body, from several users to several records. */
export class Guesses {
  readonly #lists = new Map<string, Json[]>();

  constructor(
    readonly world: World,
    readonly bodies: Record<string, object[]>,
    readonly known: Record<string, unknown[]>,
    readonly values: Values,
  ) {}

  get users(): Client[] {
    const { owner, player, friend, rival, staff } = this.world;
    return [owner.staffView, player, friend, rival, staff];
  }

  async for(route: Route): Promise<Attempt[][]> {
    const requests = await requestsOf(this.world, route, this.known);
    const bodies = this.bodies[route.name] ?? [...new Set(requests.map(({ body }) => body))];
    const fields = route.operation.requestBody?.content["application/json"]?.schema.properties;
    const places = await this.#places(route);
    return [
      ...bodies.map((body) => places.map((place) => ({ ...place, body, fields }))),
      ...(await this.#fromForms(route)).map((attempt) => [attempt]),
    ];
  }

  async #records(user: Client, resource: string): Promise<Json[]> {
    const key = `${user.id} ${resource}`;
    if (!this.#lists.has(key)) {
      const { status, body } = await user.list(resource, EVERY_ROW);
      this.#lists.set(key, status === 200 ? body : []);
    }
    return this.#lists.get(key);
  }

  /** Each user with the records that offer them the action. No record tells of a query. */
  async #places({ method, path }: Route): Promise<Pick<Attempt, "user" | "id">[]> {
    if (!path.includes("{id}")) return this.users.map((user) => ({ user, id: "" }));
    const [, resource, , action = method === "PUT" ? "update" : "delete"] = path.split("/");
    const places = [];
    for (const user of this.users) {
      for (const { id, actions } of await this.#records(user, resource)) {
        places.push({ user, id, offer: actions?.find(({ name }) => name === action) });
      }
    }
    const isAction = places.some(({ offer }) => offer);
    return places.filter(({ offer }) => !isAction || (offer && !offer.blocked));
  }

  /** What each game adds to a route is not in the OpenAPI document, but in the forms that it offers. */
  async #fromForms({ name }: Route): Promise<Attempt[]> {
    const { owner, player, characters, rules } = this.world;
    const offered = [];
    if (name === "POST /encounters/{id}/act") {
      for (const encounter of await this.#records(owner.staffView, "encounters")) {
        const { id } = encounter;
        offered.push(...formsIn(encounter).map((one) => ({ ...one, id, user: owner.staffView })));
      }
    }
    const [kind, choose] = OPERATIONS[name] ?? [];
    for (const game of kind ? rules.games : []) {
      for (const operation of game[kind]) {
        const form = formSchema(game, operation.input, { mode: "form", facts: {} });
        const user = kind === "corrections" || operation.by === "staff" ? owner.staffView : player;
        offered.push({ id: characters[game.id], user, form, given: choose(operation.id) });
      }
    }
    return offered.map(({ id, user, form, given }) => ({
      id,
      user,
      body: { ...this.values.fitting(form, ""), ...given },
      fields: form.properties,
    }));
  }
}
