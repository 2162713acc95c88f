// json-server over lowdb, with a community's characters and ledger. It has no sign-in or audit.
import type { AddressInfo } from "node:net";
import Database from "better-sqlite3";
import { createApp } from "json-server/lib/app.js";
import type { Item } from "json-server/lib/service.js";
import { Low } from "lowdb";
import { JSONFile } from "lowdb/node";

const [, , file] = process.argv;
const source = new Database(file, { readonly: true });
const data = {
  characters: source.prepare<[], Item>("select * from characters").all(),
  ledger: source.prepare<[], Item>("select * from ledger").all(),
};
source.close();

const server = createApp(new Low(new JSONFile(`${file}.json`), data)).listen(
  0,
  () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`),
  "127.0.0.1",
);
