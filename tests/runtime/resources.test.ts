import { parse } from "csv-parse/sync";
import { afterAll, expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { listPath } from "../support/client.ts";
import { addPets } from "./pets.ts";

const petsFeature = addPets();
const app = await startApp({ extraFeatures: [petsFeature] });
afterAll(app.stop);
const staff = await app.user("reviewer");
const keeper = await app.user("player");
const stranger = await app.user("player");

const ids = {};
const AGES = { zed: 3, Émile: null, eve: 3, Straße: -2, "100%_real": 10, "=cmd()": 1, Shy: 5 };
for (const [name, age] of Object.entries(AGES)) {
  ids[name] = (await keeper.post("/pets", { name, age, diary: "PRIVATE" }).ok()).id;
}

const names = async (query, viewer = stranger) =>
  (await viewer.list("pets", query).ok()).map((pet) => pet.name);

test("each audience gets its own fields, and an unlisted column leaves to nobody", async () => {
  const fields = async (viewer) => Object.keys(await viewer.get(`/pets/${ids.zed}`).ok()).sort();
  const open = ["actions", "age", "id", "name", "owner_id", "version"];
  const owned = [...open, "diary", "treats"].sort();
  expect(await fields(stranger)).toEqual(open);
  expect(await fields(stranger.staffView)).toEqual(open);
  expect(await fields(keeper)).toEqual(owned);
  expect(await fields(staff)).toEqual(owned);
  expect(await fields(staff.staffView)).toEqual([...owned, "staff_note"].sort());
});

test("a row out of scope is in no list, count or read", async () => {
  expect((await stranger.get(`/pets/${ids.Shy}`)).status).toBe(404);
  expect(await names({ filter: { id: [ids.Shy, ids.zed] } })).toEqual(["zed"]);
  expect((await stranger.list("pets", { range: [0, 1] })).headers.get("content-range")).toBe(
    "pets 0-1/6",
  );
  expect((await keeper.list("pets", { range: [5, 9] })).headers.get("content-range")).toBe(
    "pets 5-6/7",
  );
});

test("a hidden field is refused as a filter or sort, just as an unknown one is", async () => {
  const unknown = await stranger.list("pets", { filter: { constructor: 1 } });
  expect(unknown.status).toBe(400);
  expect((await stranger.list("pets", { filter: { treats: 0 } })).body).toEqual(unknown.body);
  expect((await stranger.list("pets", { sort: ["treats", "ASC"] })).status).toBe(400);
  expect((await staff.list("pets", { sort: ["staff_note", "ASC"] })).status).toBe(400);
  expect(
    await names({ filter: { treats: 0 }, sort: ["staff_note", "ASC"] }, staff.staffView),
  ).toHaveLength(6);
});

test("order ignores case and accents, puts nulls last and breaks ties by age of the row", async () => {
  expect(await names({ sort: ["name", "ASC"] })).toEqual([
    "100%_real",
    "=cmd()",
    "Émile",
    "eve",
    "Straße",
    "zed",
  ]);
  expect(await names({ sort: ["age", "ASC"] })).toEqual([
    "Straße",
    "=cmd()",
    "zed",
    "eve",
    "100%_real",
    "Émile",
  ]);
  expect(await names({ sort: ["age", "DESC"] })).toEqual([
    "100%_real",
    "eve",
    "zed",
    "=cmd()",
    "Straße",
    "Émile",
  ]);
});

test.each([
  [{ q: "EMI" }, ["Émile"]],
  [{ q: "STRASSE" }, ["Straße"]],
  [{ q: "real 100" }, ["100%_real"]],
  [{ q: "%" }, ["100%_real"]],
  [{ q: "_" }, ["100%_real"]],
  [{ q: "private" }, []],
  [{ age: [1, "10"] }, ["100%_real", "=cmd()"]],
  [{ age: "old" }, []],
  [{ age: 1e30 }, []],
  [{ id: [] }, []],
  [{ q: "zed", age: null }, ["zed"]],
])("the filter %j finds %j", async (filter, expected) => {
  expect(await names({ filter })).toEqual(expected);
});

test("an empty page is a 200 with the right total", async () => {
  const past = await stranger.list("pets", { range: [50, 74] });
  expect([past.status, past.body, past.headers.get("content-range")]).toEqual([
    200,
    [],
    "pets */6",
  ]);
  const none = await stranger.list("pets", { filter: { q: "nobody" } });
  expect(none.headers.get("content-range")).toBe("pets */0");
});

test("a thousand ids are answered whole", async () => {
  const id = [...Array.from({ length: 999 }, (_, n) => `${n}`.padStart(19, "0")), ids.eve];
  expect(await names({ filter: { id } })).toEqual(["eve"]);
});

test.each([
  "filter={",
  "filter=[]",
  'filter={"age":{"gt":1}}',
  'filter={"q":"\\u0000"}',
  'sort=["name"]',
  'sort=["name","UP"]',
  "range=[5,1]",
  "range=[-1,4]",
  "range=[0,1000]",
  "page=2",
])("?%s is malformed", async (query) => {
  expect((await stranger.get(`/pets?${query}`)).status).toBe(400);
});

test("an export passes the same filter, and no text becomes a formula", async () => {
  const path = listPath("pets.csv", { filter: { age: [-2, 1, 5] }, sort: ["age", "ASC"] });
  expect(parse(await stranger.get(path).ok())).toEqual([
    ["Name", "Age", "Diary"],
    ["Straße", "-2", ""],
    ["'=cmd()", "1", ""],
  ]);
  expect(parse(await keeper.get(path).ok()).at(-1)).toEqual(["Shy", "5", "PRIVATE"]);
  expect((await stranger.get("/audit.csv")).status).toBe(403);
  expect((await stranger.get(listPath("pets.csv", { sort: ["treats", "ASC"] }))).status).toBe(400);
});
