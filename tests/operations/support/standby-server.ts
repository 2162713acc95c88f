// The server, which loads its code at once and opens the database only when told to.
// So it can get ready while the one before it runs, and still be the first to see what that left.
import { once } from "node:events";
import { openApp } from "../../../server/app.ts";
import { startServer } from "../../../server/http/server.ts";

await once(process.stdin, "data");
const { runtime } = await openApp({
  db: process.argv[2],
  rules: "schema",
  discordSite: "nowhere://discord.invalid",
});
const { url } = await startServer(runtime, {
  host: "127.0.0.1",
  port: 0,
  consoleDir: "dist/admin",
});
console.log(url);
