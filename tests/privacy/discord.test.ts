import { expect, test } from "vitest";
import type { Phone } from "../features/discord/phone.ts";
import { startPlaying } from "../features/discord/players.ts";
import type { Client, Json } from "../support/client.ts";
import type { Marker } from "./markers.ts";
import { rulesWithStaffSecrets } from "./plant-sheets.ts";
import { buildWorld } from "./world.ts";

const { app, phoneOf } = await startPlaying({ rules: await rulesWithStaffSecrets() });
const world = await buildWorld(app);
const { markers } = world;
const RESOURCES = [
  "characters",
  "rolls",
  "saved_rolls",
  "scenes",
  "proposals",
  "encounters",
  "encounter_log",
  "events",
];

/** Presses whatever only shows something: every record, every page and every form. */
async function wander(phone: Phone, pressed = new Set<string>()): Promise<Phone[]> {
  const seen = [phone];
  for (const button of phone.buttons) {
    const [, verb, ...words] = button.custom_id.split(" ");
    const place = [verb, ...words.slice(0, 3)].join(" ");
    const opensForm = verb === "start" && button.style !== 1;
    if (pressed.has(place) || !(opensForm || ["home", "open", "turn"].includes(verb))) continue;
    pressed.add(place);
    seen.push(...(await wander(await phone.copy().click(button), pressed)));
  }
  return seen;
}

/** Every message that this user can bring up, and every suggestion. */
async function tour(player: Client) {
  const phone = await phoneOf({ player });
  const screens = await wander(await phone.copy().use("play"));
  const suggestions = [await phone.suggestions("roll", { move: "" }, "move")];
  for (const character of Object.values(world.characters)) {
    screens.push(await phone.copy().use("balance", { character }));
    screens.push(await phone.copy().use("sheet", { character }));
    screens.push(await phone.copy().use("sheet", { character, share: true }));
  }
  suggestions.push(await phone.suggestions("sheet", { character: "" }, "character"));
  const textOf = (shown: Phone[]) => JSON.stringify(shown.map(({ message }) => message));
  return {
    screens,
    all: markers.foundIn(textOf(screens) + JSON.stringify(suggestions)),
    open: markers.foundIn(textOf(screens.filter(({ ephemeral }) => !ephemeral))),
  };
}

/** What the console shows the same user, which the sweep holds to their rights. */
async function inConsole(user: Client): Promise<Marker[]> {
  const lists: Json[] = [];
  for (const name of RESOURCES) lists.push(await user.list(name, { range: [0, 999] }).ok());
  return markers.foundIn(JSON.stringify(lists));
}

test.for(["player", "rival", "friend", "fighter"] as const)(
  "Discord shows the %s no more than the console does, and the channel only what is public",
  { timeout: 300_000 },
  async (name) => {
    const { screens, all, open } = await tour(world[name]);
    const allowed = await inConsole(world[name]);
    expect(all.filter((marker) => !allowed.includes(marker))).toEqual([]);
    expect(all.filter(({ level }) => level === "staff_only")).toEqual([]);
    expect(open.filter(({ level }) => level !== "public")).toEqual([]);

    // A tour that met no form and no secret would prove nothing.
    expect(open).not.toEqual([]);
    expect(screens.some(({ labels }) => labels.includes("Back"))).toBe(true);
    if (name === "player") expect(all.map(({ level }) => level)).toContain("owner_and_staff");
  },
);
