import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../../server/runtime/index.ts";
import { FakeDiscord } from "../../features/discord/fake-discord.ts";
import { startApp } from "../../support/app.ts";
import { fillCommunity } from "../support/community.ts";
import { lacks, STORES, scratchDatabase } from "../support/stores.ts";
import { Fuzzer, type Operation } from "./fuzzer.ts";
import { setScene } from "./scene.ts";

const SEED = Number(process.env.RULEWARDEN_FUZZ_SEED ?? 1);
const ROUNDS = Number(process.env.RULEWARDEN_FUZZ_ROUNDS ?? 5);

function operationsOf({ paths }): Operation[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, spec]) => ({
      method: method.toUpperCase(),
      path: path.replace("/api", ""),
      spec,
    })),
  );
}

test.for(STORES)(
  "no request to any route is a 500 on %s",
  { timeout: ROUNDS * 120_000 },
  async (store, { skip }) => {
    skip(lacks(store));
    const errors = new Set<string>();
    const log = createLog("error", {
      write: (line) => errors.add(JSON.parse(line).err?.stack ?? line),
    });
    const discord = new FakeDiscord();
    onTestFinished(await discord.listen());
    const app = await startApp({ db: await scratchDatabase(store), log, discordSite: discord.url });
    try {
      const { owner, admin, player } = await fillCommunity(app);
      const operations = operationsOf(await owner.get("/openapi.json").ok());
      const users = [owner.staffView, player, admin, await app.user("reviewer"), app.visitor];
      const fuzzer = new Fuzzer(users, SEED + STORES.indexOf(store));
      fuzzer.learn(await owner.get("/rules").ok());
      for (let round = 0; round < ROUNDS; round++) {
        fuzzer.examples = await setScene(owner, player, discord, round);
        // In both directions, or what ends a record would always come before what needs it.
        const ordered = round % 2 === 0 ? operations : operations.toReversed();
        for (const operation of ordered) await fuzzer.try(operation);
      }
      expect({ failures: fuzzer.failures, errors: [...errors] }).toEqual({
        failures: [],
        errors: [],
      });
      expect(await app.verify()).toEqual([]);

      // A fuzzer that is always turned away at the door would prove nothing.
      const writes = operations.filter(({ method }) => method !== "GET");
      const neverDone = writes
        .filter((write) => !fuzzer.succeeded.has(write))
        .map(({ path }) => path);
      expect(neverDone.length, neverDone.join(" ")).toBeLessThan(writes.length / 2);
    } finally {
      await app.stop();
    }
  },
);
