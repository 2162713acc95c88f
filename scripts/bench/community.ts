import Type from "typebox";
import { type App, openApp } from "../../server/app.ts";
import { loadCharacters } from "../../server/features/characters/index.ts";
import { addPaidEvent } from "../../server/features/events/index.ts";
import { syncFolder } from "../../server/features/rules/index.ts";
import { createUser, issueToken } from "../../server/features/users/index.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import {
  type Caller,
  defineAction,
  execute,
  type Runtime,
  SYSTEM,
} from "../../server/runtime/index.ts";
import { AWARD, GAME, sheetOf } from "../../server/samples/index.ts";
import type { Db } from "../../server/store/index.ts";

export const LEDGER_ENTRIES_EACH = 100;
const CHARACTERS_PER_PLAYER = 4;
const PARTICIPANTS = 50;

export interface Community extends App {
  db: string;
  logFile: string;
  admin: Caller;
  token: string;
  characters: { id: string; owner: Caller }[];
}

/** Runs an action such as `events/apply`. */
export async function act<Answer = { id: string }>(
  runtime: Runtime,
  caller: Caller,
  path: string,
  request: { id?: string; body?: object },
): Promise<Answer> {
  const action = runtime.features
    .flatMap((feature) => feature.actions ?? [])
    .find(({ resourceName, name }) => `${resourceName}/${name}` === path);
  if (!action) throw new Error(`There is no action ${path}.`);
  return (await execute<Answer>(runtime, action, { caller, ...request })).answer;
}

/** The same runtime, with all of its work inside one open transaction. */
function within(runtime: Runtime, tx: Db): Runtime {
  return { ...runtime, store: { ...runtime.store, db: tx, write: (work) => work(tx) } };
}

/** The rows of creating, filling and applying an event, in one step. */
const payEvent = defineAction({
  resource: "events",
  subject: "none",
  name: "apply",
  label: "Apply",
  description: "Pays a new event.",
  permission: "events.manage",
  input: Type.Object({ name: Type.String(), participants: Type.Array(Type.String()) }),
  async run(context) {
    const { name, participants } = context.input;
    const characters = await loadCharacters(context, participants);
    const awards = [...characters.values()].map((character, index) => ({
      place: { number: index + 1, path: `${index}` },
      character,
      award: AWARD,
    }));
    return { id: await addPaidEvent(context, { game: GAME, name }, awards) };
  },
});

export async function addUser(
  runtime: Runtime,
  name: string,
  role: Caller["role"],
): Promise<Caller> {
  const { answer } = await execute<Caller>(runtime, createUser, {
    caller: SYSTEM,
    body: { name, role },
  });
  return { id: answer.id, name, role };
}

async function addCharacters(
  runtime: Runtime,
  admin: Caller,
  count: number,
): Promise<Community["characters"]> {
  const characters: Community["characters"] = [];
  while (characters.length < count) {
    const owner = await addUser(runtime, `Sample player ${characters.length}`, "player");
    for (let made = 0; made < CHARACTERS_PER_PLAYER; made++) {
      const body = { game: GAME, owner_id: owner.id, sheet: sheetOf(characters.length) };
      characters.push({ id: (await act(runtime, admin, "characters/create", { body })).id, owner });
    }
  }
  return characters;
}

export async function tokenFor(runtime: Runtime, { id }: Caller): Promise<string> {
  const request = { caller: SYSTEM, id, body: { label: "Benchmark" } };
  return (await execute<OneTimeSecret>(runtime, issueToken, request)).answer.secret ?? "";
}

/** Pays these characters for a new event, and gives its id. */
export async function payAll(
  runtime: Runtime,
  admin: Caller,
  body: { name: string; participants: string[] },
): Promise<string> {
  return (await execute<{ id: string }>(runtime, payEvent, { caller: admin, body })).answer.id;
}

/** Everyone is paid for one more event. */
async function playSeason(
  runtime: Runtime,
  { admin, characters }: Community,
  season: number,
): Promise<void> {
  for (let first = 0; first < characters.length; first += PARTICIPANTS) {
    const participants = characters.slice(first, first + PARTICIPANTS).map(({ id }) => id);
    await payAll(runtime, admin, { name: `Sample event ${season}.${first}`, participants });
  }
}

/** A community with players and characters, and no history yet. */
export async function foundCommunity(db: string, size: number): Promise<Community> {
  const app = await openApp({ db, rules: "schema" });
  const { runtime } = app;
  await syncFolder(runtime, "schema");
  const admin = await addUser(runtime, "Sample admin", "admin");
  const token = await tokenFor(runtime, admin);
  const characters = await runtime.store.write((tx) =>
    addCharacters(within(runtime, tx), admin, size),
  );
  return { ...app, db, logFile: `${db}.log`, admin, token, characters };
}

/** Builds it through the real write path, so that it has all that goes with its ledger. */
export async function buildCommunity(db: string, size: number): Promise<Community> {
  const community = await foundCommunity(db, size);
  const { runtime } = community;
  for (let season = 0; season < LEDGER_ENTRIES_EACH / Object.keys(AWARD).length; season++) {
    await runtime.store.write((tx) => playSeason(within(runtime, tx), community, season));
  }
  return community;
}
