import { expect, test } from "vitest";
import { openStore } from "../../../server/store/index.ts";
import { onPostgresServer } from "../../support/database.ts";
import { scratchDatabase } from "../support/stores.ts";

test("an encoding that cannot hold every name is refused", async () => {
  const db = await scratchDatabase("postgres");
  const name = new URL(db).pathname.slice(1);
  await onPostgresServer(`drop database ${name}`);
  await onPostgresServer(`create database ${name} encoding LATIN1 locale 'C' template template0`);
  await expect(openStore(db)).rejects.toThrow("LATIN1");
});
