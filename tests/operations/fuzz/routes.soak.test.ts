import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../../server/runtime/index.ts";
import { FakeDiscord } from "../../features/discord/fake-discord.ts";
import { rulesWithStaffSecrets } from "../../privacy/plant-sheets.ts";
import { idsUnder, knownValues, WHOLE_DATABASE } from "../../privacy/requests.ts";
import { type Route, routesOf } from "../../privacy/sweep.ts";
import { buildWorld, type World } from "../../privacy/world.ts";
import { startApp } from "../../support/app.ts";
import { onPostgres } from "../../support/database.ts";
import { soak } from "../../support/soak.ts";
import { type Attempt, Fuzzer } from "./fuzzer.ts";
import { completeWorld, Guesses } from "./guesses.ts";
import { undoing } from "./undoing.ts";
import { Values } from "./values.ts";

const SEED = Number(process.env.RULEWARDEN_FUZZ_SEED ?? 1);
const MUTANTS = Number(process.env.RULEWARDEN_FUZZ_MUTANTS ?? soak({ short: 4, long: 16 }));
/** These hash a password or compile the rules each time, so they get a quarter as many. */
const SLOW = /password$|sign_in|accept|publish|simulate|confirm|leave_samples/;
/** These could sign the fuzzer out, or empty its community. */
const NEVER_KEPT = /^\/(users|tokens|account|backups\/leave_samples)\b/;

const rules = await rulesWithStaffSecrets();

/** Every write is undone, so each route meets the same community. Gives what each accepted. */
async function fuzzWrites(world: World, routes: Route[], fuzzer: Fuzzer, guesses: Guesses) {
  const accepted = new Map<Route, Attempt[]>();
  for (const route of routes) {
    const likely = await guesses.for(route);
    await undoing(world.app.store, async () => {
      const sound = await fuzzer.sift(route, likely);
      if (sound.length === 0) return;
      const count = (SLOW.test(route.path) ? MUTANTS / 4 : MUTANTS) * Math.sqrt(sound.length);
      const mutants = Array.from({ length: count }, () => [
        fuzzer.mutate(route, fuzzer.values.pick(sound)),
      ]);
      const odd = await fuzzer.sift(route, mutants);
      accepted.set(route, odd.length > 0 ? odd : sound);
    });
  }
  return accepted;
}

async function fuzzReads(world: World, routes: Route[], fuzzer: Fuzzer): Promise<void> {
  for (const route of routes) {
    const ids = await idsUnder(world, route.path);
    for (let left = MUTANTS; left > 0; left--) {
      const user = fuzzer.values.chance(60) ? world.owner.staffView : world.player;
      const attempt = { user, id: fuzzer.values.pick(ids) ?? "1" };
      await fuzzer.succeeds(route, left % 4 === 0 ? attempt : fuzzer.mutate(route, attempt));
    }
  }
}

test("no request to any route is a 500", { timeout: MUTANTS * 40_000 }, async () => {
  const errors = new Set<string>();
  const log = createLog("error", {
    write: (line) => errors.add(JSON.parse(line).err?.stack ?? line),
  });
  const discord = new FakeDiscord();
  onTestFinished(await discord.listen());
  const app = await startApp({ rules, log, discordSite: discord.url });
  onTestFinished(app.stop);
  const world = await buildWorld(app);
  const bodies = await completeWorld(world, discord);

  const values = new Values(onPostgres ? SEED + 1 : SEED);
  values.learn(await world.owner.get("/rules").ok(), "");
  for (const { name } of app.runtime.features.flatMap((feature) => feature.resources ?? [])) {
    values.learn(await world.owner.staffView.list(name).ok(), name);
  }
  const guesses = new Guesses(world, bodies, await knownValues(world), values);
  const fuzzer = new Fuzzer([...guesses.users, app.visitor], values, discord);
  const routes = await routesOf(world);
  const reads = routes.filter(({ method }) => method === "GET");
  const writes = routes.filter((route) => !reads.includes(route));

  const accepted = await fuzzWrites(world, writes, fuzzer, guesses);
  // An odd value that is accepted may do its harm later, so some are now kept and read back.
  for (const [route, attempts] of accepted) {
    if (!NEVER_KEPT.test(route.path)) await fuzzer.succeeds(route, values.pick(attempts));
  }
  await fuzzReads(world, reads, fuzzer);

  expect({
    failures: fuzzer.failures,
    errors: [...errors],
    faults: await app.verify(),
    // A fuzzer that is turned away at the door would prove nothing.
    neverReached: writes
      .filter((route) => !accepted.has(route) && !WHOLE_DATABASE.includes(route.name))
      .map(({ name }) => name),
  }).toEqual({ failures: [], errors: [], faults: [], neverReached: [] });
});
