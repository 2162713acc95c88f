import type { Encounter } from "../../server/features/encounters/api.ts";
import { AWARD, attackIn, CORRECTION, GAME, RISK } from "../../server/samples/index.ts";
import { act, type Community } from "./community.ts";
import type { Call } from "./load.ts";

const PAGE = 25;
const PAGES_READ = 20;
export const PAID = 500;
/** Spreads the turns over the whole community. */
const PRIME_STEP = 7919;

interface Roster {
  characters: { id: string }[];
}

export interface Workload {
  name: string;
  /** How many calls make one timed batch, and how many of them are under way at once. */
  batch: number;
  concurrency: number;
  /** The limit runs only the statements that write. */
  writesOnly?: boolean;
  /** The least share of the limit's throughput. */
  goal?: number;
  /** Sets up whatever the call needs, untimed. `turn` counts up through the whole run. */
  prepare(community: Community, turn: number): Promise<Call>;
  jsonServer?(turn: number): Call;
}

export function characterAt<Character>(
  { characters }: { characters: Character[] },
  turn: number,
): Character {
  const character = characters[(turn * PRIME_STEP) % characters.length];
  if (!character) throw new Error("The community has no characters.");
  return character;
}

export function listCall(resource: string, query: Record<string, unknown>): Call {
  const pairs = Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]);
  return { path: `/api/${resource}?${new URLSearchParams(Object.fromEntries(pairs))}` };
}

function pageCall(page: number): Call {
  const first = page * PAGE;
  const filter = { game: GAME, status: "active" };
  return listCall("characters", {
    filter,
    sort: ["name", "ASC"],
    range: [first, first + PAGE - 1],
  });
}

export function correctionCall(roster: Roster, turn: number): Call {
  return { path: `/api/characters/${characterAt(roster, turn).id}/adjust`, body: CORRECTION };
}

export function outcomesFor(roster: Roster, turn: number): object[] {
  return Array.from({ length: PAID }, (_, index) => ({
    character_id: characterAt(roster, turn * PAID + index).id,
    currencies: AWARD,
  }));
}

async function payoutCall(community: Community, turn: number): Promise<Call> {
  const { runtime, admin } = community;
  const { id } = await act(runtime, admin, "events/create", {
    body: { game: GAME, name: "Finale" },
  });
  const outcomes = outcomesFor(community, turn);
  await act(runtime, admin, "events/set_outcomes", { id, body: { outcomes } });
  return { path: `/api/events/${id}/apply`, body: {} };
}

/** A running fight between two characters. */
export async function startDuel(community: Community, turn: number): Promise<Encounter> {
  const { runtime, admin } = community;
  const body = { game: GAME, name: "Duel", risk: RISK };
  const { id } = await act(runtime, admin, "encounters/create", { body });
  for (const side of [0, 1]) {
    const { id: character_id, owner } = characterAt(community, turn * 2 + side);
    await act(runtime, owner, "encounters/join", { id, body: { character_id } });
  }
  return act<Encounter>(runtime, admin, "encounters/start", { id });
}

async function attackCall(community: Community, turn: number): Promise<Call> {
  const fight = await startDuel(community, turn);
  return { path: `/api/encounters/${fight.id}/act`, body: attackIn(fight) };
}

/** The audit list follows the corrections, so that at both sizes it shows the same kind of entry. */
export const WORKLOADS: Workload[] = [
  {
    name: `One of the first pages of ${PAGE} characters`,
    batch: 200,
    concurrency: 4,
    goal: 1 / 2,
    prepare: async (_community, turn) => pageCall(turn % PAGES_READ),
    jsonServer: (turn) => ({
      path: `/characters?game=${GAME}&status=active&_sort=name&_per_page=${PAGE}&_page=${1 + (turn % PAGES_READ)}`,
    }),
  },
  {
    name: "Any page of the roster",
    batch: 100,
    concurrency: 4,
    goal: 1 / 2,
    prepare: async ({ characters }, turn) =>
      pageCall((turn * PRIME_STEP) % Math.floor(characters.length / PAGE)),
  },
  {
    name: "An audited correction",
    batch: 200,
    concurrency: 4,
    goal: 1 / 2,
    prepare: async (community, turn) => correctionCall(community, turn),
    jsonServer: () => ({ path: "/ledger", body: CORRECTION }),
  },
  {
    name: "The audit list",
    batch: 50,
    concurrency: 4,
    prepare: async () => listCall("audit", { sort: ["id", "DESC"], range: [0, PAGE - 1] }),
  },
  {
    name: "A sheet",
    batch: 200,
    concurrency: 4,
    prepare: async (community, turn) => ({
      path: `/api/characters/${characterAt(community, turn).id}`,
    }),
  },
  { name: "An attack in a fight", batch: 15, concurrency: 4, prepare: attackCall },
  {
    name: `Paying ${PAID} participants`,
    batch: 1,
    concurrency: 1,
    writesOnly: true,
    goal: 1 / 3,
    prepare: payoutCall,
  },
];
