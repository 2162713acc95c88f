import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { halves, hugePng, IMAGE, PLACE, phonePhoto } from "../../support/pictures.ts";
import { act, createSample, read, reason } from "../characters/fixture.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin");
const stranger = await app.user("player");

async function newSheet() {
  const player = await app.user("player");
  const character = await createSample(admin, player, "hunter");
  const add = (image: Buffer | string = IMAGE, by = player) =>
    act(by, character, "add_portrait", { image: image.toString("base64") });
  const kept = (by = player): Promise<Json[]> =>
    by.list("portraits", { filter: { character_id: character.id } }).ok();
  return { player, character, add, kept };
}

function fetchImage({ headers }: Client, id: string, query = "", more = {}): Promise<Response> {
  const address = `${app.url}/api/portraits/${id}/image${query}`;
  return fetch(address, { headers: { ...headers, ...more } });
}

async function bytesOf(by: Client, id: string, query = ""): Promise<Buffer> {
  return Buffer.from(await (await fetchImage(by, id, query)).arrayBuffer());
}

test("a phone's photo is turned upright and made small, and its place is gone", async () => {
  const photo = await phonePhoto(2000, 1000);
  expect(photo.includes(PLACE)).toBe(true);
  const { portrait_id } = await (await newSheet()).add(photo).ok();

  const large = await bytesOf(stranger, portrait_id);
  const small = await bytesOf(stranger, portrait_id, "?size=small");
  expect(await sharp(large).metadata()).toMatchObject({ format: "webp", width: 360, height: 720 });
  expect(await sharp(small).metadata()).toMatchObject({ width: 160, height: 160 });
  const [red, , blue] = await sharp(large).raw().toBuffer();
  expect([red > 240, blue < 15]).toEqual([true, true]);
  for (const bytes of [large, small]) {
    const { exif, xmp, iptc } = await sharp(bytes).metadata();
    expect([exif, xmp, iptc, bytes.includes(PLACE)]).toEqual([
      undefined,
      undefined,
      undefined,
      false,
    ]);
  }
});

test.for(["jpeg", "png", "webp", "gif"] as const)("a %s is taken", async (format) => {
  const image = await halves().toFormat(format).toBuffer();
  const { portrait_id } = await (await newSheet()).add(image).ok();
  expect((await sharp(await bytesOf(stranger, portrait_id)).metadata()).width).toBe(64);
});

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const NO_PICTURE = "not a whole JPEG, PNG, WebP or GIF";

test.for<[string, () => Promise<Buffer> | Buffer | string, string]>([
  ["an SVG", () => Buffer.from(SVG), NO_PICTURE],
  ["a TIFF", () => halves().tiff().toBuffer(), NO_PICTURE],
  ["an address", () => `${app.url}/favicon.svg`, NO_PICTURE],
  ["nothing", () => "", NO_PICTURE],
  ["half a photo", async () => (await phonePhoto(900, 900)).subarray(0, 3000), NO_PICTURE],
  ["a small file of very many pixels", () => hugePng(8000), "more than 25 million pixels"],
  ["a large file", () => Buffer.alloc(3_200_000), "larger than 3 MB"],
])("%s is refused, and the portrait stays", async ([, make, why]) => {
  const { add, character } = await newSheet();
  const { portrait_id } = await add().ok();
  const { status, body } = await add(await make());
  expect([status, body.errors.image]).toEqual([422, expect.stringContaining(why)]);
  expect((await read(stranger, character)).portrait_id).toBe(portrait_id);
});

test("an earlier portrait is private, and can be put back", async () => {
  const { player, character, add, kept } = await newSheet();
  const first = (await add().ok()).portrait_id;
  const second = (await add().ok()).portrait_id;
  const statuses = (id: string) =>
    Promise.all(
      [player, admin, stranger, app.visitor].map(async (by) => (await fetchImage(by, id)).status),
    );
  expect(await statuses(first)).toEqual([200, 200, 404, 401]);
  expect(await statuses(second)).toEqual([200, 200, 200, 401]);
  expect(await kept(stranger)).toEqual([
    { id: second, character_id: character.id, in_use: true, actions: [] },
  ]);

  await player.post(`/portraits/${first}/use`).ok();
  expect((await read(stranger, character)).portrait_id).toBe(first);
  await player.post(`/portraits/${first}/take_down`).ok();
  expect([(await read(stranger, character)).portrait_id, await kept(stranger)]).toEqual([null, []]);
  expect(await kept()).toHaveLength(2);
});

test("a browser's copy is good only while the viewer may still see the picture", async () => {
  const { player, add } = await newSheet();
  const { portrait_id } = await add().ok();
  const { headers } = await fetchImage(stranger, portrait_id);
  expect(headers.get("cache-control")).toBe("private, no-cache");
  const known = { "if-none-match": headers.get("etag"), "cache-control": "max-age=0" };
  expect((await fetchImage(stranger, portrait_id, "", known)).status).toBe(304);
  await player.post(`/portraits/${portrait_id}/take_down`).ok();
  expect((await fetchImage(stranger, portrait_id, "", known)).status).toBe(404);
});

test("only its player and staff change it, which is audited, and the player is told", async () => {
  const { player, character, add } = await newSheet();
  expect((await add(IMAGE, stranger)).status).toBe(403);
  const { portrait_id } = await add().ok();
  expect((await stranger.delete(`/portraits/${portrait_id}`)).status).toBe(403);
  await admin.delete(`/portraits/${portrait_id}`).ok();

  expect((await read(player, character)).portrait_id).toBeNull();
  const [notice] = await player.list("notices").ok();
  expect(notice.text).toBe(`${admin.name} deleted a portrait of ${character.name}.`);
  const entries = await admin.list("audit", { filter: { character_id: character.id } }).ok();
  expect(entries.slice(0, 2).map(({ changes }: Json) => changes[0].label)).toEqual([
    "Deleted a portrait",
    "Added a portrait",
  ]);
});

test("it outlasts changes to the sheet, and makes no open form out of date", async () => {
  const { player, character, add } = await newSheet();
  const { version } = await read(player, character);
  const { portrait_id } = await add().ok();
  const renamed = await player.put(`/characters/${character.id}`, { name: "New", version }).ok();
  expect(renamed.portrait_id).toBe(portrait_id);
});

test("a sheet keeps five, even when six arrive at once", async () => {
  const { add, kept } = await newSheet();
  const answers = await Promise.all(Array.from({ length: 6 }, () => add()));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 200, 409]);
  expect(await kept()).toHaveLength(5);
});

test("a player's download holds their pictures", async () => {
  const { player, add } = await newSheet();
  const { portrait_id } = await add().ok();
  const { portraits } = await player.get("/account/data").ok();
  const bytes = await bytesOf(player, portrait_id);
  expect(portraits.map(({ image }: Json) => image)).toEqual([
    `data:image/webp;base64,${bytes.toString("base64")}`,
  ]);
});

test("erasing a user deletes the pictures on their sheets, and theirs on a sheet they gave up", async () => {
  const { player, character, add, kept } = await newSheet();
  await add().ok();
  const heir = await app.user("player");
  await act(admin, character, "transfer", { owner_id: heir.id, reason }).ok();
  const heirs = (await add(IMAGE, heir).ok()).portrait_id;
  const other = await createSample(admin, player, "hunter");
  const byStaff = (await act(admin, other, "add_portrait", { image: IMAGE }).ok()).portrait_id;

  await owner.post(`/users/${player.id}/erase`, { reason }).ok();
  expect((await kept(admin)).map(({ id }) => id)).toEqual([heirs]);
  expect((await fetchImage(admin, byStaff)).status).toBe(404);
  expect((await read(admin, other)).portrait_id).toBeNull();
  expect(await app.verify()).toEqual([]);
});

test("verify finds a damaged picture and a missing one", async () => {
  const [damaged, missing] = [await newSheet(), await newSheet()];
  const { portrait_id } = await damaged.add().ok();
  await missing.add().ok();
  await app.store.write(async (tx) => {
    await tx.updateTable("portraits").set({ large: "" }).where("id", "=", portrait_id).execute();
    await tx.deleteFrom("portraits").where("character_id", "=", missing.character.id).execute();
  });
  expect(await app.verify()).toEqual([
    `The picture of portrait ${portrait_id} is damaged.`,
    `Character ${missing.character.id} shows a portrait that it does not have.`,
  ]);
});
