import { afterAll, afterEach, describe, expect, test } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { reason } from "./cast.ts";

const GAME = "camp";
const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const owner = await app.user("owner");
const player = await app.user("player");
const platform = (await readRuleFolder(RULES_FOLDER)).filter(
  ({ path }) => !path.includes("games/"),
);

const KIND = { type: "choice", table: "kinds" };
const NOTE = { type: "text", optional: true };
const CURRENCIES = { dp: { label: "DP" }, favor: { label: "Favor" } };

function injuries(input: object, more = {}) {
  const [kind] = Object.keys(input);
  const effects = [{ append: "injuries", value: { kind: `input.${kind}` } }];
  return { injuries: { label: "Injuries", many: true, input, effects, ...more } };
}

/** Publishes a small game, with these of its files replaced. JSON is YAML too. */
async function publish(changed: Json = {}) {
  const game = {
    tables: { kinds: { label: "Kinds", columns: {} } },
    kinds: { cut: { label: "Cut" }, burn: { label: "Burn" } },
    sheet: {
      name: { type: "text", max_length: 80 },
      injuries: { type: "list", earned: true, of: { type: "record", fields: { kind: KIND } } },
      rank: { type: "number", start: 0 },
    },
    currencies: CURRENCIES,
    purchases: {
      rank: { label: "Rank", cost: { favor: 2 }, effects: [{ add: "rank", value: 1 }] },
    },
    corrections: {
      heal: { label: "Heal", effects: [{ remove: "injuries", value: "first(injuries)" }] },
    },
    outcomes: injuries({ kind: KIND, note: NOTE }),
    ...changed,
  };
  const files = Object.entries({ ...game, game: undefined }).map(([name, entries]) => ({
    path: `games/${GAME}/${name}.yaml`,
    text: JSON.stringify(entries ? { [name]: entries } : { game: { label: "Camp" } }),
  }));
  const based_on = (await owner.get("/me").ok()).rules_hash;
  const body = { files: [...platform, ...files], reason, based_on };
  const answer = await owner.post("/rule_versions/publish", body);
  if (answer.status !== 200) expect(answer.body.message).toContain("already");
}

let count = 0;

/** A new character, paid this by an event of its own. */
async function paid(row: object) {
  const sheet = { name: `Sample camper ${++count}` };
  const { id } = await owner.post("/characters", { game: GAME, owner_id: player.id, sheet }).ok();
  const event = await owner.post("/events", { game: GAME, name: "Night watch" }).ok();
  const send = (action: string, given: object, more = {}) =>
    owner.staffView.post(`/events/${event.id}/${action}`, {
      outcomes: [{ character_id: id, ...given }],
      ...more,
    });
  await send("set_outcomes", row).ok();
  await owner.post(`/events/${event.id}/apply`).ok();
  return {
    id,
    path: `/characters/${id}`,
    read: () => owner.get(`/characters/${id}`).ok(),
    row: async (as = owner) =>
      (await as.list("event_outcomes", { filter: { event_id: event.id } }).ok())[0],
    save: (given: object) => send("set_outcomes", given),
    amend: (given: object) => send("amend", given, { reason }),
    reverse: (chain = false) => owner.post(`/events/${event.id}/reverse`, { reason, chain }),
  };
}

describe("a healed injury, after its column has changed", () => {
  const TWO = { kind: KIND, note: NOTE };
  const RECORD = [{ kind: "cut", note: "Deep" }];
  const SIDE = { type: "number", default: 1 };
  const changes = [
    ["a new input with a default", TWO, RECORD, injuries({ ...TWO, side: SIDE })],
    ["a new input that is required", TWO, RECORD, injuries({ ...TWO, side: { type: "number" } })],
    ["a second input", { kind: KIND }, ["cut"], injuries({ kind: KIND, side: SIDE })],
    ["one input less", TWO, RECORD, injuries({ kind: KIND })],
    ["a renamed input", { kind: KIND }, ["cut"], injuries({ sort: KIND })],
    ["a shorter text", TWO, RECORD, injuries({ ...TWO, note: { ...NOTE, max_length: 2 } })],
    ["one entry in place of many", TWO, RECORD, injuries(TWO, { many: false })],
  ] as const;

  test.each(changes)("stays healed under %s", async (_name, input, cell, outcomes) => {
    await publish({ outcomes: injuries(input) });
    const camper = await paid({ currencies: { dp: 1 }, injuries: cell });
    await owner.post(`${camper.path}/correct`, { correction: "heal", reason }).ok();
    await publish({ outcomes });

    const { cells, columns } = await camper.row();
    await camper.save({ cells }).ok();
    await camper.amend({ cells: { ...cells, dp: "2" } }).ok();
    await camper.amend({ currencies: { dp: 3 }, ...columns }).ok();
    await camper.amend({ currencies: { dp: 4 }, injuries: cell }).ok();
    expect(await camper.read()).toMatchObject({ balances: { dp: 4 }, sheet: { injuries: [] } });
  });

  test.each([
    [SIDE, { kind: "burn" }],
    [{ type: "number" }, { kind: "burn", side: 2 }],
  ])("stays healed when another is added beside it: %j", async (side, added) => {
    await publish();
    const camper = await paid({ injuries: RECORD });
    await owner.post(`${camper.path}/correct`, { correction: "heal", reason }).ok();
    await publish({ outcomes: injuries({ ...TWO, side }) });
    await camper.amend({ injuries: [...RECORD, added] }).ok();
    expect((await camper.read()).sheet.injuries).toMatchObject([{ kind: "burn" }]);
  });
});

test("what a dropped or retired column gave stays through an amendment", async () => {
  await publish();
  const camper = await paid({ injuries: [{ kind: "cut" }] });
  const { injuries: given } = (await camper.read()).sheet;
  for (const [dp, outcomes] of [{}, injuries({ kind: KIND }, { retired: true })].entries()) {
    await publish({ outcomes });
    await camper.amend({ currencies: { dp: dp + 1 } }).ok();
    expect((await camper.read()).sheet.injuries).toEqual(given);
  }
  await publish();
  await camper.amend({ currencies: { dp: 2 } }).ok();
  expect((await camper.read()).sheet.injuries).toEqual([]);
});

test("a staff-only input that is dropped is not shown to the player", async () => {
  await publish({
    outcomes: injuries({ kind: KIND, note: { ...NOTE, visibility: "staff_only" } }),
  });
  const camper = await paid({ injuries: [{ kind: "cut", note: "Cursed" }] });
  await publish({ outcomes: injuries({ kind: KIND }) });
  expect(await camper.row(player)).toMatchObject({ cells: { injuries: "Cut" } });
  expect(JSON.stringify(await camper.row(player))).not.toContain("Cursed");
});
