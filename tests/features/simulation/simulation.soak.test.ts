import { afterAll, describe, expect, test } from "vitest";
import { sendDueReminders } from "../../../server/features/events/reminders.ts";
import { runSchedule } from "../../../server/features/schedule/index.ts";
import { TABLES, untyped } from "../../../server/store/index.ts";
import { HUMAN } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Answer, Client, Json } from "../../support/client.ts";
import { withSamples } from "../../support/samples.ts";
import { soak } from "../../support/soak.ts";
import { unguard } from "../../support/tamper.ts";
import { brokenInvariants } from "./invariants.ts";
import { type Call, MOVES } from "./moves.ts";
import { editRules, snapshot } from "./rule-edits.ts";
import { Town } from "./town.ts";

const SEED = Number(process.env.RULEWARDEN_TEST_SEED ?? 1);
const ROUNDS = soak({ short: 500, long: 1400 });
const ROUNDS_BETWEEN_CHECKS = 100;
const LEAST_SUCCESSES = soak({ short: 1, long: 5 });

const app = await startApp();
afterAll(app.stop);
const { owner, as } = await withSamples(app);
const players = await Promise.all(
  ["Ash", "Birch", "Cedar", "Elm", "Fir"].map((name) => as(`Sample player ${name}`)),
);
const town = new Town(
  app,
  players,
  [owner, await as("Sample admin"), await app.user("admin")],
  SEED,
);
for (const player of town.everyone) {
  const application = { game: "devil_hunter", kind: "character", data: HUMAN };
  const { id } = await player.post("/applications", application).ok();
  await owner.post(`/applications/${id}/approve`, { revision: 1 }).ok();
}

const deck = Object.entries(MOVES).flatMap(([name, [weight, move]]) =>
  Array.from({ length: weight }, () => ({ name, move })),
);

/** What people did. The schedule and the reminders run by themselves, as nobody. */
async function countAudited(): Promise<number> {
  return (await town.rows("audit")).filter(({ actor_id }) => actor_id !== null).length;
}

/** Mostly the one request. Else a retry, a double click, a rival at the same button or a stranger. */
function sendersOf(user: Client, key: string): Client[] {
  const keyed = user.with({ "idempotency-key": key });
  return town.pick([
    ...Array.from({ length: 6 }, () => [user]),
    [keyed, keyed],
    [user, user],
    [user, town.pick(town.everyone)],
    [town.pick(town.everyone)],
  ]);
}

test(`random users racing through random actions break nothing (seed ${SEED})`, async () => {
  const successes = new Map(Object.keys(MOVES).map((name) => [name, 0]));
  const answers: Answer[] = [];
  const auditedBefore = await countAudited();
  let keys = 0;
  let publications = 0;
  let rollBack: (() => Promise<void>) | undefined;

  async function play(name: string, senders: Client[], [, path, body]: Call): Promise<void> {
    const given = await Promise.all(senders.map((sender) => sender.post(path, body)));
    answers.push(...given);
    const done = given.filter(({ status }) => status < 300).length;
    const isRetry = senders[0]?.headers["idempotency-key"] !== undefined;
    successes.set(name, (successes.get(name) ?? 0) + (isRetry ? Math.min(done, 1) : done));
  }

  /** Tries an edit and its rollback at once. Every other time, play then goes on under the edit. */
  async function changeRules(turn: number): Promise<void> {
    const counted = await countAudited();
    await rollBack?.();
    const before = await snapshot(town);
    await (await editRules(owner, turn))?.();
    expect(await snapshot(town)).toEqual(before);
    rollBack = turn % 2 === 0 ? await editRules(owner, turn) : undefined;
    publications += (await countAudited()) - counted;
  }

  for (let round = 1; round <= ROUNDS; round++) {
    const plays: Parameters<typeof play>[] = [];
    for (let count = town.between(1, 3); count > 0; count--) {
      const { name, move } = town.pick(deck);
      const call = await move(town);
      if (call?.[0]) plays.push([name, sendersOf(call[0], `key-${++keys}`), call]);
    }
    await Promise.all(plays.map((each) => play(...each)));
    app.clock.advance({ minutes: town.between(0, 60) });
    if (round % ROUNDS_BETWEEN_CHECKS !== 0) continue;
    await runSchedule(app.runtime);
    await sendDueReminders(app.runtime);
    expect(await brokenInvariants(town)).toEqual({});
    await changeRules(round / ROUNDS_BETWEEN_CHECKS - 1);
  }

  expect(answers.filter(({ status }) => status >= 500).map(({ text }) => text)).toEqual([]);
  expect(await app.verify()).toEqual([]);
  // Each success was recorded once, and neither a refusal nor a retry at all.
  const done = [...successes.values()].reduce((sum, count) => sum + count);
  expect((await countAudited()) - auditedBefore).toBe(done + publications);
  expect(publications).toBeGreaterThan(ROUNDS / ROUNDS_BETWEEN_CHECKS);

  expect(answers.length).toBeGreaterThan(ROUNDS * 1.8);
  expect([...successes].filter(([, count]) => count < LEAST_SUCCESSES)).toEqual([]);
  for (const guard of [
    /weekly cap/,
    /already claimed/,
    /cannot be reversed alone/,
    /own character/,
  ]) {
    expect(
      answers.some(({ text, status }) => status > 400 && guard.test(text)),
      `${guard}`,
    ).toBe(true);
  }
}, 600_000);

describe("verify, after someone has edited the database", () => {
  async function update(table: string, key: object, values: object): Promise<void> {
    await app.store.write(async (tx) => {
      await unguard(tx, table);
      await untyped(tx)
        .updateTable(table)
        .set(values)
        .where((eb) => eb.and(key))
        .execute();
    });
  }

  // Never 0, which the ledger itself would refuse.
  const otherAmount = ({ amount }: Json) => ({ amount: Math.abs(amount) + 1 });
  test.each<[string, object, (row: Json) => object]>([
    ["audit", { action: "adjust" }, () => ({ actor_id: "someone else" })],
    ["audit", { action: "retire" }, ({ texts }) => ({ texts: texts.replaceAll("e", "a") })],
    ["ledger", { kind: "purchase" }, otherAmount],
    ["balances", {}, otherAmount],
    ["scene_claims", {}, () => ({ week: "2000-01-03" })],
    ["scene_participants", { status: "confirmed" }, () => ({ status: "dropped" })],
    ["scenes", { status: "approved" }, () => ({ status: "rejected" })],
    ["event_outcomes", { status: "paid" }, () => ({ status: "unpaid" })],
    ["proposals", { kind: "trade", status: "done" }, () => ({ status: "declined" })],
    ["memberships", { role: "captain" }, () => ({ user_id: owner.id })],
    ["schedule_runs", { changed: 1 }, () => ({ changed: 2 })],
    ["encounters", { status: "completed" }, () => ({ seed: "0".repeat(64) })],
  ])("finds a changed row of %s", async (table, where, change) => {
    const key = TABLES.find(({ name }) => name === table)?.primaryKey ?? ["id"];
    const only = (row: Json, columns: readonly string[]) =>
      Object.fromEntries(columns.map((column) => [column, row[column]]));
    const [row] = (await town.rows(table, where)).sort((one, other) =>
      JSON.stringify(only(one, key)).localeCompare(JSON.stringify(only(other, key))),
    );
    const changes = change(row);

    await update(table, only(row, key), changes);
    expect(await app.verify()).not.toEqual([]);
    await update(table, only(row, key), only(row, Object.keys(changes)));
    expect(await app.verify()).toEqual([]);
  });
});
