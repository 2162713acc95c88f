import { expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { addCharacters } from "../support/play.ts";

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
  const app = await startApp();
  try {
    const admin = await app.user("admin");
    await addCharacters(admin, await app.user("player"), NAMES);
    const names = async (query) =>
      (await admin.list("characters", query).ok()).map(({ name }) => name);
    expect(await names({ sort: ["name", "ASC"] })).toEqual(IN_ORDER);
    expect(await names({ sort: ["name", "DESC"] })).toEqual(IN_ORDER.toReversed());
    for (const [q, found] of Object.entries(FOUND))
      expect(await names({ filter: { q } }), q).toEqual(found);
  } finally {
    await app.stop();
  }
});
