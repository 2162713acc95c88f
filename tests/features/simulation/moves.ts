import { design, HUMAN, stats } from "../../games/devil-hunter/cast.ts";
import type { Client, Json } from "../../support/client.ts";
import { SUMMARY } from "../scenes/stage.ts";
import type { Town } from "./town.ts";

export type Call = [user: Client | undefined, path: string, body?: object];

/** Gives nothing where there is nothing to act on yet. Its call may well be refused. */
type Move = (town: Town) => Promise<Call | undefined>;

const game = "devil_hunter";
const reason = "Simulated";
const HOUR_MS = 3_600_000;

/** The newest few, so that they are busy enough to reach their caps. */
const anyActive = (town: Town) => town.recent("characters", { game, status: "active" }, 8);

function byStaff(table: string, where: object, action: string, body?: (row: Json) => object): Move {
  return async (town) => {
    const row = await town.recent(table, where);
    const input = row && (body?.(row) ?? { reason });
    return row && [town.pick(town.admins), `/${table}/${row.id}/${action}`, input];
  };
}

function onCharacter(call: (character: Json, town: Town) => Call): Move {
  return async (town) => {
    const character = await anyActive(town);
    return character && call(character, town);
  };
}

function inScene(action: string, status: string, part: string): Move {
  return async (town) => {
    const scene = await town.recent("scenes", { status }, 6);
    const where = { scene_id: scene?.id ?? "", status: part };
    const chosen = town.pick(await town.rows("scene_participants", where));
    if (!chosen) return undefined;
    const { id, owner_id } = await town.recent("characters", { id: chosen.character_id });
    const user = action === "drop" ? town.pick(town.admins) : town.user(owner_id);
    return [user, `/scenes/${scene.id}/${action}`, { character_id: id }];
  };
}

function outcomeFor(town: Town, character_id: string): object {
  const currencies = { dp: town.between(0, 6), strife: town.between(0, 2) };
  const injuries = town.oneIn(6) ? [{ severity: "minor" }] : [];
  return { character_id, currencies, injuries };
}

const decision = ({ revision }: Json) => ({ revision, notes: reason });
const PENDING = { status: "pending" };

/** By name: how often it is chosen, and what it does. */
export const MOVES: Record<string, [weight: number, move: Move]> = {
  "apply for a character": [
    1,
    async (town) => [
      town.pick(town.everyone),
      "/applications",
      { game, kind: "character", data: HUMAN },
    ],
  ],
  "apply for a technique": [
    5,
    onCharacter(({ id, owner_id }, town) => {
      const data = design({ impact: town.between(1, 6) });
      return [
        town.user(owner_id),
        "/applications",
        { game, kind: "technique", character_id: id, data },
      ];
    }),
  ],
  "approve an application": [6, byStaff("applications", PENDING, "approve", decision)],
  "deny an application": [1, byStaff("applications", PENDING, "deny", decision)],
  "undo an approval": [
    2,
    byStaff("applications", { status: "approved", kind: "technique" }, "undo_approval"),
  ],
  buy: [
    9,
    onCharacter(({ id, owner_id }, town) => {
      const body = town.oneIn(2)
        ? { purchase: "stat", target: town.pick(Object.keys(stats())) }
        : { purchase: "skill", target: town.pick(["stealth", "medicine", "nerve"]) };
      return [town.user(owner_id), `/characters/${id}/buy`, body];
    }),
  ],
  adjust: [
    4,
    onCharacter(({ id }, town) => {
      const body = { currency: "dp", amount: town.between(-8, 6), reason };
      return [town.pick(town.admins), `/characters/${id}/adjust`, body];
    }),
  ],
  "reverse an entry": [3, byStaff("ledger", {}, "reverse")],
  "reverse a claim": [2, byStaff("ledger", { kind: "scene" }, "reverse")],
  "reverse a chain": [
    2,
    byStaff("ledger", { kind: "payout" }, "reverse", () => ({ reason, chain: true })),
  ],
  transfer: [
    1,
    onCharacter(({ id }, town) => {
      const body = { owner_id: town.pick(town.everyone).id, reason };
      return [town.pick(town.admins), `/characters/${id}/transfer`, body];
    }),
  ],
  retire: [1, byStaff("characters", { game, status: "active" }, "retire")],
  reinstate: [2, byStaff("characters", { game, status: "retired" }, "reinstate")],
  "create an event": [
    2,
    async (town) => [town.pick(town.admins), "/events", { game, name: reason }],
  ],
  "set outcomes": [
    5,
    async (town) => {
      const event = await town.recent("events", { game }, 3);
      const cast = [await anyActive(town), await anyActive(town)];
      const outcomes = [...new Set(cast.map(({ id }) => id))].map((id) => outcomeFor(town, id));
      return [town.pick(town.admins), `/events/${event.id}/set_outcomes`, { outcomes }];
    },
  ],
  "apply an event": [
    5,
    async (town) => {
      const { id } = await town.recent("events", { game }, 3);
      return [town.pick(town.admins), `/events/${id}/apply`];
    },
  ],
  "amend a payout": [
    3,
    async (town) => {
      const { event_id, character_id } = await town.recent("event_outcomes");
      const body = { outcomes: [outcomeFor(town, character_id)], reason };
      return [town.pick(town.admins), `/events/${event_id}/amend`, body];
    },
  ],
  "reverse an event": [2, byStaff("events", { status: "applied" }, "reverse")],
  "submit a scene": [
    11,
    async (town) => {
      const cast = [await anyActive(town), await anyActive(town)];
      if (town.oneIn(2)) cast.push(await anyActive(town));
      const played = town.app.clock.now().getTime() - town.between(0, 72) * HOUR_MS;
      const host = town.pick(["discord.com", "ptb.discordapp.com"]);
      const scene = {
        url: `https://${host}/channels/1/${town.between(1, 150)}`,
        played_at: new Date(played).toISOString(),
        character_ids: [...new Set(cast.map(({ id }) => id))],
      };
      return [town.user(cast[0].owner_id), "/scenes", { game, summary: SUMMARY, ...scene }];
    },
  ],
  "confirm a scene": [14, inScene("confirm", "pending", "invited")],
  "drop from a scene": [8, inScene("drop", "pending", "invited")],
  "approve a scene": [14, byStaff("scenes", PENDING, "approve", () => ({}))],
  "reject a scene": [1, byStaff("scenes", PENDING, "reject", () => ({ notes: reason }))],
  "withdraw a scene": [
    1,
    async (town) => {
      const scene = await town.recent("scenes", PENDING);
      return scene && [town.user(scene.submitter_id), `/scenes/${scene.id}/withdraw`];
    },
  ],
  "claim a scene": [20, inScene("claim", "approved", "confirmed")],
};
