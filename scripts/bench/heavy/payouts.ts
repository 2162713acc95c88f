import { AWARD, CORRECTION } from "../../../server/samples/index.ts";
import { act, type Community, payAll, tokenFor } from "../community.ts";
import type { Call } from "../load.ts";
import { characterAt, listCall } from "../workloads.ts";
import { type HeavyRequest, ROUNDS, type Scenario } from "./scenario.ts";

const AMENDMENTS = 20;
const PAYOUTS = 200;
const NEWEST_PAGE = { sort: ["id", "DESC"], range: [0, 24] };

function payEveryone({ runtime, admin, characters }: Community, name: string): Promise<string> {
  return payAll(runtime, admin, { name, participants: characters.map(({ id }) => id) });
}

async function amendedEvent(community: Community): Promise<string> {
  const { runtime, admin, characters } = community;
  const { currency, reason } = CORRECTION;
  const id = await payEveryone(community, "Sample event");
  for (let amendment = 1; amendment <= AMENDMENTS; amendment++) {
    const currencies = { ...AWARD, [currency]: 100 + amendment };
    const outcomes = characters.map((character) => ({ character_id: character.id, currencies }));
    await act(runtime, admin, "events/amend", { id, body: { outcomes, reason } });
  }
  return id;
}

export const amendedEvents: Scenario = {
  unit: "rows",
  size: 1000,
  characters: (size) => size,
  async build(community): Promise<HeavyRequest[]> {
    const ids: string[] = [];
    while (ids.length < ROUNDS) ids.push(await amendedEvent(community));
    const body = { reason: CORRECTION.reason };
    const pathOf = (round: number): string =>
      round === 0 ? `${ids[0]}/reverse?preview=true` : `${ids[round - 1]}/reverse`;
    return [
      {
        name: `Reversing an event that was amended ${AMENDMENTS} times`,
        jobGrows: true,
        calls: (round) => [{ path: `/api/events/${pathOf(round)}`, body }],
      },
    ];
  },
};

function reading(name: string, jobGrows: boolean, call: Call): HeavyRequest {
  return { name, jobGrows, calls: () => [call] };
}

export const largePayouts: Scenario = {
  unit: "rows",
  size: 1000,
  characters: (size) => size,
  async build(community): Promise<HeavyRequest[]> {
    const { runtime } = community;
    for (let number = 1; number <= PAYOUTS; number++) {
      await payEveryone(community, `Sample event ${number}`);
    }
    const entries = runtime.store.db.selectFrom("audit").select("id");
    const newest = await entries.orderBy("id", "desc").limit(1).executeTakeFirstOrThrow();
    const { id, owner } = characterAt(community, 1);
    const ofOne = { ...NEWEST_PAGE, filter: { character_id: id } };
    const payouts = { filter: { action: "apply" }, sort: ["id", "DESC"] };
    const token = await tokenFor(runtime, owner);
    return [
      reading(`The audit list of ${PAYOUTS} payouts`, true, listCall("audit", payouts)),
      reading("A page of it, for one character", true, listCall("audit", ofOne)),
      reading("Recent activity", true, listCall("audit", { ...payouts, range: [0, 5] })),
      reading("One whole entry", true, { path: `/api/audit/${newest.id}` }),
      reading("Its export", true, listCall("audit.csv", payouts)),
      { ...reading("A character's timeline", false, listCall("character_changes", ofOne)), token },
      { ...reading("A player's own data", false, { path: "/api/account/data" }), token },
    ];
  },
};
