import { kindsOfSheet } from "../../server/engine/index.ts";
import { REPORTS } from "../../server/features/reports/api.ts";
import { SABLE } from "../../server/samples/devil-hunter/cast.ts";
import { untyped } from "../../server/store/index.ts";
import { SUMMARY } from "../features/scenes/stage.ts";
import type { Json } from "../support/client.ts";
import { IMAGE } from "../support/pictures.ts";
import { WEBHOOK_ADDRESS } from "./channel.ts";
import { sparingEveryone } from "./plant-fights.ts";
import { KIT, SQUAD } from "./plant-groups.ts";
import { withCap } from "./plant-rules.ts";
import { VALID } from "./plant-sheets.ts";
import type { World } from "./world.ts";

const game = "devil_hunter";
const path = `games/${game}/weapons.yaml`;
export const PASSWORD = "a long enough password";

/** From a browser, since a token cannot set a first one and a password link would revoke it. */
export async function givePassword({ app, rival }: World) {
  const { name, value } = await app.sessionCookie(rival);
  const change = { current_password: PASSWORD, password: PASSWORD };
  await app.visitor
    .with({ cookie: `${name}=${value}` })
    .post("/account/change_password", change)
    .ok();
  return change;
}

/** Every id in the table behind a path, whoever may see it. */
export async function idsUnder({ app }: World, route: string): Promise<string[]> {
  const resources = app.runtime.features.flatMap((feature) => feature.resources ?? []);
  const resource = resources.find(({ name }) => name === route.split(/[/.]/)[1]);
  if (!resource) return [];
  const select = untyped(app.store.db).selectFrom(resource.table).select("id").orderBy("id");
  return (await select.execute()).map(({ id }) => String(id));
}

/** Values to try for an input of this name, on any route. */
export async function knownValues(world: World): Promise<Record<string, unknown[]>> {
  const fights: Json[] = await world.owner.list("encounters").ok();
  const actors = fights
    .filter(({ status }) => status !== "completed")
    .flatMap((fight) => [...fight.actors, ...fight.latecomers]);
  return {
    game: world.rules.games.map(({ id }) => id),
    character_id: [world.hero, world.opponent, ...world.friends],
    owner_id: [world.friend.id],
    group_id: [world.squad],
    from_id: [world.hero, world.squad, world.opponent],
    to_id: [world.hero, world.squad, world.partner],
    actor_id: actors.map(({ id }) => id),
    stat_block_id: [world.statBlock],
    path: [path],
    draft_id: [world.draft.id],
    draft_version: [world.draft.version],
    based_on: [world.rules.hash],
    follow_up: ["keep_failure"],
    currency: ["dp"],
    report: Object.keys(REPORTS),
    format: ["xlsx"],
    risk: ["combat"],
    role: ["reviewer"],
    password: [PASSWORD],
    outcomes: [[{ character_id: world.hero, currencies: { dp: 2 } }]],
  };
}

async function linkToken({ owner }: World): Promise<string> {
  const { secret } = await owner.post("/invitations", { role: "player" }).ok();
  return secret.split("/").at(-1);
}

/** Only its author can edit a note, so several are tried. */
function everyNote(table: "character_notes" | "application_notes") {
  return async ({ app }: World): Promise<object[]> => {
    const latest = app.store.db.selectFrom(table).select("id").orderBy("id", "desc").limit(4);
    return (await latest.execute()).map(({ id }) => ({ note_id: id, text: "Sweep" }));
  };
}

/** Bodies for the routes whose schema alone does not say what they accept. */
export const INPUTS: Record<string, (world: World) => object[] | Promise<object[]>> = {
  "POST /characters": ({ friend }) => [{ game, owner_id: friend.id, sheet: SABLE }],
  "PUT /characters/{id}": () => [
    { sheet: { private_background: "A guess", orders: "A guess" } },
    { name: "Renamed" },
  ],
  "POST /characters/{id}/edit_note": everyNote("character_notes"),
  "POST /applications/{id}/edit_note": everyNote("application_notes"),
  "POST /characters/{id}/add_portrait": () => [{ image: IMAGE }],
  "POST /characters/{id}/buy": () => [{ purchase: "stat", target: "agi" }],
  "POST /characters/{id}/move": () => [
    { move: "rest" },
    { move: "start_session" },
    { move: "virtue" },
  ],
  "POST /characters/move_many": ({ characters }) => [
    { ids: [characters.vampire_v5], move: "start_session" },
  ],
  "POST /characters/{id}/correct": () => [{ correction: "give_orders", reason: "Sweep" }],
  "POST /characters/correct_many": async ({ owner, friends: [id] }) => {
    const injury = { correction: "add_injury", severity: "minor", reason: "Sweep" };
    await owner.post(`/characters/${id}/correct`, injury).ok();
    return [{ ids: [id], correction: "heal_injuries", reason: "Sweep" }];
  },
  "POST /characters/{id}/save_roll": () => [
    { name: "Sweep", move: "skill_check", input: { skill: "nerve" } },
  ],
  "POST /characters/create_group": ({ loner }) => [
    { game: SQUAD, character_id: loner, sheet: { name: "Sweep" } },
  ],
  "POST /memberships/{id}/set_role": () => [{ role: "quartermaster", reason: "Sweep" }],
  "POST /proposals/trade": ({ squad, partner, loner, hero }) => [
    { from_id: squad, to_id: partner, gives: KIT },
    { from_id: loner, to_id: squad, gets: KIT },
    { from_id: loner, to_id: hero, gives: [{ thing: "weapons/machete", amount: 1 }] },
  ],
  "POST /applications": ({ hero }) => [
    { game, kind: "technique", character_id: hero, data: VALID[game]?.technique },
  ],
  "POST /applications/{id}/resubmit": () => [{ data: VALID[game]?.technique, response: "Sweep" }],
  "POST /scenes": ({ app, hero, opponent }) =>
    ["https://discord.com/channels/1/0", "https://discord.com/channels/1/99"].map((url) => ({
      game,
      url,
      summary: SUMMARY,
      played_at: app.clock.now().toISOString(),
      character_ids: [hero, opponent],
    })),
  "POST /events/{id}/plan": () => [{ starts_at: "2040-01-01T19:00Z", risk: "combat", places: 2 }],
  "POST /events/{id}/import": ({ hero }) => [{ csv: `character,dp\n${hero},2` }],
  "POST /imports/characters": ({ friend }) => [
    { game, characters: [{ owner: friend.name, sheet: { ...SABLE, name: "Veteran" } }] },
  ],
  async "POST /imports/update_sheets"({ owner, hero }) {
    const bodies = [];
    for (const viewer of [owner, owner.staffView]) {
      const { version } = await viewer.get(`/characters/${hero}`).ok();
      const csv = `Id,Version,Private background,Loot\n${hero},${version},A guess,A guess`;
      bodies.push({ game, csv, reason: "Sweep" });
    }
    return bodies;
  },
  "POST /bestiary": () => [
    { game, sheet: { name: "Another", origin: "human", stats: SABLE.stats } },
  ],
  "POST /encounters": () => [{ game, name: "Sweep", risk: "combat" }],
  "POST /encounters/{id}/act": async ({ owner, fight }) => {
    const { actors } = await owner.get(fight).ok();
    return actors.flatMap(({ id }: Json) => [
      { actor_id: id, action: "ability", ability_id: "a guess", reason: "Sweep" },
      {
        actor_id: id,
        action: "weapon_attack",
        weapon: "machete",
        target_id: actors[0].id,
        reason: "Sweep",
      },
      { action: "apply_condition", target_id: id, condition: "prone", reason: "Sweep" },
    ]);
  },
  "POST /encounters/{id}/odds": async ({ owner, fight }) => {
    const { actors, current_actor_id: actor_id } = await owner.get(fight).ok();
    const attack = { actor_id, action: "weapon_attack", weapon: "unarmed" };
    return actors.map(({ id }: Json) => ({ ...attack, target_id: id }));
  },
  "POST /encounters/{id}/add_npcs": ({ statBlock }) => [
    { stat_block_id: statBlock, reason: "Sweep" },
  ],
  "POST /encounters/{id}/advance": () => [{ reason: "Sweep" }],
  "POST /encounters/{id}/end": async (world) => [await sparingEveryone(world, world.fight)],
  "POST /discord_webhooks": async ({ owner }) => {
    const [{ kinds }] = await owner.list("discord_webhooks").ok();
    return [{ name: "Another", address: WEBHOOK_ADDRESS.replace("01/", "02/"), kinds }];
  },
  "POST /links/inspect": async (world) => [{ token: await linkToken(world) }],
  "POST /links/accept": async (world) => [
    { token: await linkToken(world), name: "Newcomer", password: PASSWORD },
  ],
  "POST /account/change_password": async (world) => [await givePassword(world)],
  "POST /sign_in": () => [{ name: "Newcomer", password: PASSWORD }],
  "POST /rule_versions/publish": ({ files, rules }) => [
    { files: withCap(files, 6), based_on: rules.hash, reason: "Sweep" },
  ],
  "POST /rule_versions/publish_folder": ({ rules }) => [{ based_on: rules.hash, reason: "Sweep" }],
  "POST /rule_drafts/{id}/save_file": () => [{ path: `games/${game}/extra.yaml`, text: "{}" }],
  "POST /rule_drafts/{id}/set_cells": () => [
    { path, rows: [{ id: "axe", cells: { impact: "7" } }] },
  ],
  "POST /rule_drafts/{id}/import_rows": () => [{ path, csv: "Name,Impact\nAxe,8" }],
  "POST /rule_drafts/{id}/set_field": () => [{ path, field: { type: "flag", label: "Sweep" } }],
  "POST /rule_drafts/{id}/move_entry": () => [{ path, id: "axe", by: 1 }],
  "POST /rule_drafts/{id}/remove_entry": () => [{ path, id: "sniper_rifle" }],
  "POST /rule_drafts/{id}/rename": () => [{ path, id: "rifle", to: "carbine" }],
  "POST /rule_drafts/{id}/undo": () => [{ files: [] }],
  async "POST /rules/adopt_defaults"({ owner }) {
    const [{ id }] = await owner.get("/rules/defaults").ok();
    return [{ defaults: [id] }];
  },
  "POST /rule_drafts/update_game": () => [{ game: "bloodsuckers" }],
  "POST /rules/odds": () => [{ game: "bloodsuckers", check: "action", input: { trait: 2 } }],
  "POST /rules/simulate": ({ hero, statBlock }) => [
    { game, fights: 1, sides: [{ character_ids: [hero] }, { stat_block_ids: [statBlock] }] },
  ],
};

/** These succeed only with a Discord application or a linked account, so only their refusals are swept. */
export const NEEDS_DISCORD = [
  "start",
  "interactions",
  "register_commands",
  "unlink",
  "set_mentions",
].map((name) => `POST /discord/${name}`);

/** Only an export of one game, or of one kind of group, holds the sheets. */
function eachSheetExport({ rules }: World): object[] {
  return [{}, ...kindsOfSheet(rules).map(({ id }) => ({ filter: { game: id } }))];
}

/** Like `INPUTS`, for a query string. */
export const QUERIES: Record<string, (world: World) => object[]> = {
  "GET /roster/activity": ({ hero, opponent, squad, friends }) => [
    { ids: [hero, opponent, squad, ...friends] },
  ],
  "GET /rule_versions/{id}/diff": ({ rules }) => [{ from: rules.hash }],
  "GET /characters.csv": eachSheetExport,
  "GET /characters.xlsx": eachSheetExport,
};

/** Every combination of values for what a schema requires. */
export function inputsFor(schema: Json, known: Record<string, unknown[]>): object[] {
  const valuesOf = (name: string): unknown[] => {
    const { enum: choices, type } = schema.properties[name];
    const plain: Record<string, unknown> = { string: "Sweep", integer: 1, boolean: true };
    return known[name] ?? [choices?.[0] ?? plain[type]];
  };
  const required: string[] = schema.required ?? [];
  return required.reduce<object[]>(
    (inputs, name) =>
      inputs.flatMap((input) => valuesOf(name).map((value) => ({ ...input, [name]: value }))),
    [{}],
  );
}
