import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { rulesWithOnly } from "../../low-code/community.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

export const reason = "A sample reason";
export const CREW = "heists.crew";
export const HEISTS = fileURLToPath(new URL("../../fixtures/heists", import.meta.url));

export interface Holder {
  id: string;
  player: Client;
}

export type Edit = [file: string, from: string | RegExp, to: string];

export const goods = (amounts: Record<string, number> = {}) =>
  Object.entries(amounts).map(([thing, amount]) => ({ thing, amount }));

/** A game with crews, trades, rent and a move with targets. Call it at the top of a file. */
export async function openHeists() {
  const rules = await rulesWithOnly(HEISTS);
  const app = await startApp({ rules });
  afterAll(app.stop);
  const [owner, admin] = [await app.user("owner"), await app.user("admin")];
  let count = 0;

  async function thief(sheet: object = {}, given?: Client): Promise<Holder> {
    const player = given ?? (await app.user("player"));
    const body = {
      game: "heists",
      owner_id: player.id,
      sheet: { name: `Thief ${++count}`, ...sheet },
    };
    return { id: (await owner.post("/characters", body).ok()).id, player };
  }

  /** Its founder's player speaks for it. */
  async function crew(founder: Holder, data: object = {}): Promise<Holder> {
    const body = {
      game: CREW,
      kind: "character",
      character_id: founder.id,
      data: { name: `Crew ${++count}`, ...data },
    };
    const { id } = await founder.player.post("/applications", body).ok();
    const { character_id } = await owner.post(`/applications/${id}/approve`, { revision: 1 }).ok();
    return { id: character_id, player: founder.player };
  }

  /** Gives the path of the membership. */
  async function join(group: Holder, member: Holder, role?: string): Promise<string> {
    const sides = { group_id: group.id, character_id: member.id };
    const { id, status } = await group.player.post("/proposals/invite", { ...sides, role }).ok();
    if (status === "open") await member.player.post(`/proposals/${id}/accept`).ok();
    const [membership] = await admin
      .list("memberships", { filter: { ...sides, current: true } })
      .ok();
    return `/memberships/${membership.id}`;
  }

  const offer = (
    from: Holder,
    to: Holder,
    gives?: Record<string, number>,
    gets?: Record<string, number>,
  ) =>
    from.player.post("/proposals/trade", {
      from_id: from.id,
      to_id: to.id,
      gives: goods(gives),
      gets: goods(gets),
    });

  /** Offered and accepted. Gives the path of the proposal. */
  async function trade(...terms: Parameters<typeof offer>): Promise<string> {
    const { id, status } = await offer(...terms).ok();
    if (status === "open") await terms[1].player.post(`/proposals/${id}/accept`).ok();
    return `/proposals/${id}`;
  }

  /** Publishes the game as it is kept, with these edits. */
  async function publish(...edits: Edit[]) {
    const files = (await readRuleFolder(rules)).map(({ path, text }) => ({
      path,
      text: edits
        .filter(([name]) => path.endsWith(`/${name}.yaml`))
        .reduce((so, [, from, to]) => so.replace(from, to), text),
    }));
    const based_on = (await owner.get("/me").ok()).rules_hash;
    return owner.post("/rule_versions/publish", { files, reason, based_on });
  }

  const read = ({ id }: { id: string }, by = admin): Promise<Json> =>
    by.get(`/characters/${id}`).ok();
  const coin = async (holder: { id: string }): Promise<number> =>
    (await read(holder)).balances.coin;
  const history = ({ id }: { id: string }, by = admin): Promise<Json[]> =>
    by.list("character_changes", { filter: { character_id: id } }).ok();

  return {
    app,
    rules,
    owner,
    admin,
    thief,
    crew,
    join,
    offer,
    trade,
    publish,
    read,
    coin,
    history,
  };
}

/** The status and the message of a refusal. */
export async function refusal(pending: Promise<{ status: number; body: Json }>): Promise<string> {
  const { status, body } = await pending;
  return `${status} ${body?.message}`;
}
