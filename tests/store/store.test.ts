import { readFile } from "node:fs/promises";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { createTables } from "../../server/store/create-tables.ts";
import {
  FORMAT_VERSION,
  fold,
  insertMany,
  isDuplicate,
  newId,
  openStore,
} from "../../server/store/index.ts";
import { defineTable, id, integer, references, serial, text } from "../../server/store/table.ts";
import { createDatabase, onPostgres } from "../support/database.ts";

const database = await createDatabase();
// Two at once on a new database, as two servers would.
const [store, other] = await Promise.all([
  openStore(database.location),
  openStore(database.location),
]);
afterAll(async () => {
  await Promise.all([store.close(), other.close()]);
  await database.remove();
});

await store.write((tx) =>
  createTables(tx, store.dialect, [
    defineTable("books", { id: id(), count: integer() }, { checks: ["count >= 0"] }),
    defineTable(
      "pages",
      { id: serial(), book_id: references("books", { cascade: true }), words: text() },
      { appendOnly: { erasable: ["words"] } },
    ),
  ]),
);

const run = (statement) => store.write((tx) => sql.raw(statement).execute(tx));
const countOf = async (db, book) =>
  (await db.selectFrom("books").select("count").where("id", "=", book).executeTakeFirst())?.count;

test("commits are synced to disk", async () => {
  const { rows } = await run(onPostgres ? "show synchronous_commit" : "pragma synchronous");
  expect(Object.values(rows[0])).toEqual([onPostgres ? "on" : 2]);
});

test("writers on two connections take turns", async () => {
  await run("insert into books values ('turns', 0)");
  const raise = (through) =>
    through.write(async (tx) => {
      const count = await countOf(tx, "turns");
      await new Promise((resolve) => setTimeout(resolve, 1));
      await tx
        .updateTable("books")
        .set({ count: count + 1 })
        .where("id", "=", "turns")
        .execute();
    });
  await Promise.all(Array.from({ length: 40 }, (_, n) => raise(n % 2 ? store : other)));
  expect(await countOf(store.db, "turns")).toBe(40);
});

test("a read neither waits for a writer nor sees its work, and a snapshot stands still", async () => {
  await store.snapshot(async (snapshot) => {
    expect(await countOf(snapshot, "unseen")).toBeUndefined();
    await store.write(async (tx) => {
      await tx.insertInto("books").values({ id: "unseen", count: 1 }).execute();
      expect(await countOf(store.db, "unseen")).toBeUndefined();
    });
    expect([await countOf(snapshot, "unseen"), await countOf(store.db, "unseen")]).toEqual([
      undefined,
      1,
    ]);
  });
});

test("an append-only row can be erased, and goes only with its parent", async () => {
  await run("insert into books values ('kept', 0)");
  await run("insert into pages (book_id, words) values ('kept', 'mine')");
  const replace = "insert or replace into pages select id, book_id, 'forged' from pages";
  for (const statement of [
    "update pages set book_id = 'turns'",
    "delete from pages",
    onPostgres ? "truncate pages" : replace,
  ]) {
    await expect(run(statement)).rejects.toThrow("pages is append-only");
  }
  await run("update pages set words = ''");
  await run("delete from books where id = 'kept'");
  expect((await run("select * from pages")).rows).toEqual([]);
});

test("a broken constraint leaves the store usable", async () => {
  await expect(run("insert into pages (book_id, words) values ('none', '')")).rejects.toThrow(
    /foreign key/i,
  );
  await expect(run("insert into books values ('turns', 0)")).rejects.toSatisfy(isDuplicate);
  await expect(run("insert into books values ('owing', -1)")).rejects.toThrow(/check constraint/i);
  await run("insert into books values ('after', 3)");
  expect(await countOf(store.db, "after")).toBe(3);
});

test("any number of rows goes in, in the order of their ids, and sums come back as numbers", async () => {
  const books = Array.from({ length: 20_000 }, () => ({ id: newId(), count: 2 ** 32 }));
  await store.write((tx) => insertMany(tx, "books", books));
  const { rows } = await run(
    "select sum(count) as total, count(*) as n from books where count > 99",
  );
  expect(rows).toEqual([{ total: 20_000 * 2 ** 32, n: 20_000 }]);
  const ids = books.map((book) => book.id);
  expect(ids).toEqual(ids.toSorted());
});

test("a newer database is refused untouched", async () => {
  const newer = await createDatabase();
  const first = await openStore(newer.location);
  await first.write((tx) =>
    sql`update rulewarden_format set version = ${FORMAT_VERSION + 1}`.execute(tx),
  );
  await first.close();
  const bytes = async () => (onPostgres ? "" : readFile(newer.location, "base64"));
  const before = await bytes();
  await expect(openStore(newer.location)).rejects.toThrow(/Upgrade Rulewarden/);
  expect(await bytes()).toBe(before);
  await newer.remove();
});

test.each([
  ["ÉMILE", "e\u0301mile"],
  ["Straße", "STRASSE"],
  ["İpek", "ipek"],
  ["ΟΔΟΣ", "οδοσ"],
  ["Ａｋｉ", " aki\u200b "],
])("%s and %s fold alike", (one, another) => {
  expect(fold(one)).toBe(fold(another));
});
