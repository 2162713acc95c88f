import { afterAll, expect, test } from "vitest";
import { HUMAN } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import { addCharacters, submitCharacter } from "../support/play.ts";

const app = await startApp();
afterAll(app.stop);
const [admin, player] = [await app.user("admin"), await app.user("player")];
const owner = await app.user("owner");

async function namesIn(resource, query, field = "name") {
  return (await owner.list(resource, query).ok()).map((record) => record[field]);
}

const NAMES = [
  "zed",
  "Émile",
  "emma",
  "ÅSA",
  "Straße",
  "İpek",
  "Σοφός",
  "Юля",
  "名前",
  "🗡 Blade",
  "100%",
  "a_b",
  "a b",
  "Ab",
];
const IN_ORDER = [
  "100%",
  "a b",
  "a_b",
  "Ab",
  "ÅSA",
  "Émile",
  "emma",
  "İpek",
  "Straße",
  "zed",
  "Σοφός",
  "Юля",
  "名前",
  "🗡 Blade",
];
const FOUND = {
  EM: ["Émile", "emma"],
  "e\u0301mile": ["Émile"],
  asa: ["ÅSA"],
  STRASSE: ["Straße"],
  ipek: ["İpek"],
  ΣΟΦΟΣ: ["Σοφός"],
  юля: ["Юля"],
  "%": ["100%"],
  _: ["a_b"],
  "\\": [],
};

test("names are searched and sorted without regard to case or accents", async () => {
  await addCharacters(admin, player, NAMES);
  expect(await namesIn("characters", { sort: ["name", "ASC"] })).toEqual(IN_ORDER);
  expect(await namesIn("characters", { sort: ["name", "DESC"] })).toEqual(IN_ORDER.toReversed());
  for (const [q, found] of Object.entries(FOUND)) {
    expect(await namesIn("characters", { filter: { q } }), q).toEqual(found);
  }
});

const ORDERED = [
  "Lars",
  "Łucja",
  "Lyle",
  "O’Hara",
  "Session 2",
  "Session 03",
  "Session 10",
  "Søren",
];
const SEARCHES = {
  "o'hara": ["O’Hara"],
  lucja: ["Łucja"],
  soren: ["Søren"],
  "session 03": ["Session 03"],
};
const game = "devil_hunter";
let webhookId = 100_000_000_000_000_000n;

const LISTS = {
  users: { add: (name) => app.user("player", name) },
  characters: { add: (name) => addCharacters(admin, player, [name]) },
  applications: { add: (name) => submitCharacter(player, name), field: "title" },
  events: { add: (name) => admin.post("/events", { game, name }).ok() },
  encounters: { add: (name) => admin.post("/encounters", { game, name, risk: "lethal" }).ok() },
  bestiary: {
    add: (name) => admin.post("/bestiary", { game, sheet: { ...HUMAN, name } }).ok(),
  },
  tokens: { add: (label) => owner.post("/tokens", { label }).ok(), field: "label", search: false },
  rule_drafts: { add: (name) => admin.post("/rule_drafts", { name }).ok(), search: false },
  discord_webhooks: {
    add(name) {
      const address = `https://discord.com/api/webhooks/${++webhookId}/${"sample".repeat(11)}`;
      return owner.post("/discord_webhooks", { name, address, kinds: [] }).ok();
    },
    search: false,
  },
};

test.for(Object.entries(LISTS))(
  "%s sort Ł among the Ls and numbers by value, and are found from any keyboard",
  async ([resource, { add, field = "name", search = true }]) => {
    for (const name of ORDERED.toReversed()) await add(name);
    const names = async (query) =>
      (await namesIn(resource, query, field)).flatMap(
        (text) => ORDERED.find((name) => text.endsWith(name)) ?? [],
      );
    expect(await names({ sort: [field, "ASC"] })).toEqual(ORDERED);
    for (const [q, found] of search ? Object.entries(SEARCHES) : []) {
      expect(await names({ filter: { q } }), q).toEqual(found);
    }
  },
);

test("an account's name is taken in every spelling, but not in another script", async () => {
  const add = (name) => admin.post("/users", { name, role: "player" });
  await add("D'Arcy Bjørn-Æsa").ok();
  for (const name of ["D’Arcy Bjørn-Æsa", "d´arcy bjorn–aesa"]) {
    expect((await add(name)).body.errors, name).toEqual({ name: "That name is taken." });
  }
  for (const name of ["Anna", "Анна", "Άννα", "李", "黎", "はな", "ばな", "Agent 7", "Agent 007"]) {
    await add(name).ok();
  }
});

test("a spreadsheet finds its players and characters from any keyboard", async () => {
  const user = await app.user("player", "Włodek O’Neil");
  const [id] = await addCharacters(admin, user, ["Åse Møller"]);
  const event = await admin.post("/events", { game, name: "Night shift" }).ok();
  const csv = "Character,Player,DP\nase moller,wlodek o'neil,2";
  await admin.postCsv(`/events/${event.id}/import`, csv).ok();
  const outcomes = await admin.list("event_outcomes", { filter: { event_id: event.id } }).ok();
  expect(outcomes).toMatchObject([{ character_id: id }]);

  const characters = [{ owner: "Wlodek O'Neil", sheet: { ...HUMAN, name: "Ase Moller" } }];
  const imported = await admin.post("/imports/characters", { game, characters }).ok();
  expect(imported).toMatchObject({ skipped: 1, new_user_ids: [] });
});
