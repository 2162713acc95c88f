import {
  applicationFields,
  CHARACTER_KIND,
  currencyVisibility,
  type Fields,
  type Game,
  sheetFields,
  type Values,
} from "../../server/engine/index.ts";
import type { Visibility } from "../../server/engine/rules/platform.ts";
import { MARLOW } from "../../server/samples/bloodsuckers/cast.ts";
import { CORRODE, MOTH_LIGHT, SABLE } from "../../server/samples/devil-hunter/cast.ts";
import { DUTCH } from "../../server/samples/vampire-v5/cast.ts";
import type { Client, Json } from "../support/client.ts";
import { asFirstEdition, editedRules, withReview } from "../support/edited-rules.ts";
import type { Cast } from "./cast.ts";
import { walk } from "./markers.ts";

/** By game and kind: what the rules will accept. The text in it is replaced by markers. */
export const VALID: Record<string, Record<string, Values>> = {
  devil_hunter: {
    character: SABLE,
    technique: CORRODE,
    devil_power: CORRODE,
    contract: MOTH_LIGHT,
  },
  vampire_v5: { character: DUTCH },
  bloodsuckers: { character: MARLOW },
};

const ORDERS = "{ type: text, label: Orders, optional: true, visibility: staff_only";

/** No shipped game has a staff-only field, so each is given one, with a correction that sets it. */
export function rulesWithStaffSecrets(): Promise<string> {
  const edits = Object.keys(VALID).flatMap((game) => [
    [`${game}/sheet.yaml`, (text: string) => `${text}  orders: ${ORDERS}, earned: true }\n`],
    [
      `${game}/corrections.yaml`,
      (text: string) => `${text}
  give_orders:
    label: Give orders
    input: { orders: ${ORDERS} } }
    effects: [{ set: orders, value: input.orders }]
`,
    ],
  ]);
  return editedRules({
    ...Object.fromEntries(edits),
    "bloodsuckers/game.yaml": asFirstEdition,
    "devil_hunter/trades.yaml": withReview,
  });
}

/** Puts one of the player's markers in every text field. */
function written(
  { markers }: Cast,
  fields: Fields,
  values: Values,
  where: string,
  outer?: Visibility,
): Values {
  return walk(
    fields,
    values,
    (field, value, level, path) =>
      field.type === "text" ? markers.text("player", level, path) : value,
    where,
    outer,
  );
}

export function applicationData(cast: Cast, game: Game, kind: string, level?: Visibility): Values {
  const valid = VALID[game.id]?.[kind] ?? {};
  return written(cast, applicationFields(game, kind), valid, `${game.id} ${kind}`, level);
}

/** Takes an application through a request for changes to its approval, with words at every step. */
async function applyFor(cast: Cast, game: Game, kind: string, character_id?: string) {
  const { player, staff, markers } = cast;
  const draft = applicationData(cast, game, kind, "owner_and_staff");
  const body = { game: game.id, kind, character_id, data: draft };
  const path = `/applications/${(await player.post("/applications", body).ok()).id}`;
  const notes = () => markers.text("staff", "owner_and_staff", "a reviewer's notes");
  await staff.post(`${path}/request_changes`, { revision: 1, notes: notes() }).ok();
  const text = markers.text("staff", "staff_only", "a note on an application");
  await staff.post(`${path}/add_note`, { text }).ok();

  // Only a new character's data becomes public. Abilities are hidden unless their player says so.
  const data = applicationData(cast, game, kind, character_id ? "owner_and_staff" : "public");
  const response = markers.text("player", "owner_and_staff", "a response");
  await player.post(`${path}/resubmit`, { data, response }).ok();
  return staff.post(`${path}/approve`, { revision: 2, notes: notes() }).ok();
}

async function pay(cast: Cast, game: Game, character_id: string): Promise<void> {
  const { staff, markers } = cast;
  const currencies = Object.fromEntries(
    game.currencies.map((currency) => [
      currency.id,
      markers.number(currencyVisibility(game, currency.id), `${game.id} ${currency.id}`),
    ]),
  );
  const description = markers.text("staff", "public", "an event's description");
  const { id } = await staff.post("/events", { game: game.id, name: "Payday", description }).ok();
  await staff.post(`/events/${id}/set_outcomes`, { outcomes: [{ character_id, currencies }] }).ok();
  await staff.post(`/events/${id}/apply`).ok();
}

async function respec({ player, staff, markers }: Cast, game: Game, character_id: string) {
  const purchase = { purchase: "skill", target: "stealth" };
  const { change_id } = await player.post(`/characters/${character_id}/buy`, purchase).ok();
  const context = markers.text("player", "owner_and_staff", "the notes of a respec");
  const data = { give_back: [change_id], context };
  const body = { game: game.id, kind: "respec", character_id, data };
  const { id } = await player.post("/applications", body).ok();
  const notes = markers.text("staff", "owner_and_staff", "a reviewer's notes");
  await staff.post(`/applications/${id}/approve`, { revision: 1, notes }).ok();
}

/** Private numbers that no action sets freely are written straight into the stored sheet. */
export async function plantStored(cast: Cast, game: Game, id: string): Promise<void> {
  const { app, markers } = cast;
  await app.store.write(async (tx) => {
    const row = tx.selectFrom("characters").select("sheet").where("id", "=", id);
    const sheet = walk(
      sheetFields(game),
      JSON.parse((await row.executeTakeFirstOrThrow()).sheet),
      (field, value, level, where) => {
        if (level === "public") return value;
        if (field.type === "text") return value ?? markers.text("player", level, where);
        // What a hidden ability does to its target is public, so only a field's own mark counts.
        const isNumber = field.type === "number" || (field.type === "track" && !field.marks);
        return isNumber && field.visibility ? markers.number(level, where) : value;
      },
      `${game.id} sheet`,
    );
    const changes = { sheet: JSON.stringify(sheet) };
    await tx.updateTable("characters").set(changes).where("id", "=", id).execute();
  });
}

/** The player's character in one game, with every kind of application, payment and correction. */
export async function plantCharacter(cast: Cast, game: Game): Promise<string> {
  const { player, staff, markers } = cast;
  const id: string = (await applyFor(cast, game, CHARACTER_KIND)).character_id;
  if (game.currencies.length > 0) await pay(cast, game, id);
  for (const kind of game.applications.filter((each) => each.id !== CHARACTER_KIND)) {
    await applyFor(cast, game, kind.id, id);
  }

  if (game.id === "devil_hunter") await respec(cast, game, id);

  const fields = Object.entries(sheetFields(game));
  const descriptive = fields.filter(([, field]) => field.type === "text" && field.descriptive);
  const sheet = written(cast, Object.fromEntries(descriptive), {}, `${game.id} edit`);
  await player.put(`/characters/${id}`, { sheet }).ok();
  const text = markers.text("staff", "staff_only", "a note on a character");
  await staff.post(`/characters/${id}/add_note`, { text }).ok();
  // Whatever stands on a sheet is erased with the sheet's player, whoever typed it.
  const orders = markers.text("player", "staff_only", `${game.id} orders`);
  const reason = markers.text("staff", "staff_only", "the reason for a staff-only correction");
  const correction = { correction: "give_orders", orders, reason };
  await staff.staffView.post(`/characters/${id}/correct`, correction).ok();
  return id;
}

/** A character with nothing private to find. */
export async function plainCharacter(cast: Cast, owner: Client): Promise<string> {
  const body = { game: "devil_hunter", owner_id: owner.id, sheet: { ...SABLE, name: owner.name } };
  const made: Json = await cast.owner.post("/characters", body).ok();
  return made.id;
}
