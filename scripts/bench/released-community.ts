// Has a checkout of release 0.1.0 build a community with its own code, and tells how to use it.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [, , checkout = "", db, size] = process.argv;
process.chdir(checkout);
const builder = pathToFileURL(resolve("dist/scripts/bench/community.js")).href;

// Nothing else keeps this process alive until it is asked.
process.channel?.ref();
process.once("message", async () => {
  const { buildCommunity } = await import(builder);
  const { token, characters, close } = await buildCommunity(db, Number(size));
  await close();
  process.send?.({ token, characters });
});
