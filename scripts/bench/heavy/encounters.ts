import type { Encounter } from "../../../server/features/encounters/api.ts";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { attackIn, CONFLICT, EDIT } from "../../../server/samples/index.ts";
import { act, type Community, tokenFor } from "../community.ts";
import { characterAt, listCall, startDuel } from "../workloads.ts";
import type { HeavyRequest, Scenario } from "./scenario.ts";

async function publishVersion({ runtime, admin }: Community, number: number): Promise<void> {
  const files = (await readRuleFolder("schema")).map(({ path, text }) => ({
    path,
    text: path === EDIT.path ? text.replace(EDIT.from, `${EDIT.from} + ${number}`) : text,
  }));
  const { hash: based_on } = await runtime.rules.live(runtime.store.db);
  const body = { files, based_on, reason: `Sample version ${number}` };
  await act(runtime, admin, "rule_versions/publish", { body });
}

export const oldFights: Scenario = {
  unit: "rule versions",
  size: 200,
  characters: () => 4,
  async build(community, size): Promise<HeavyRequest[]> {
    const { runtime, admin } = community;
    const ids: string[] = [];
    while (ids.length < size) {
      await publishVersion(community, ids.length + 1);
      const fight = await startDuel(community, 0);
      await act(runtime, admin, "encounters/act", { id: fight.id, body: attackIn(fight) });
      ids.push((await act(runtime, admin, "encounters/end", { id: fight.id })).id);
    }
    const token = await tokenFor(runtime, characterAt(community, 0).owner);
    // Each fight's first entry alone, since a page ends at 1,000 and must reach every version.
    const firsts = await runtime.store.db
      .selectFrom("encounter_log")
      .select(({ fn }) => fn.min<number>("id").as("id"))
      .groupBy("encounter_id")
      .execute();
    const log = listCall("encounter_log", { filter: { id: firsts.map(({ id }) => id) } });
    return [
      {
        name: "A player's list of finished fights, one under each version",
        jobGrows: true,
        token,
        calls: () => [listCall("encounters", { range: [0, size - 1] })],
      },
      { name: "An entry from the log of each", jobGrows: true, token, calls: () => [log] },
    ];
  },
};

export const encounterOdds: Scenario = {
  unit: "requests at once",
  size: 20,
  characters: () => 4,
  async build(community, size): Promise<HeavyRequest[]> {
    const { runtime, admin } = community;
    const { game, risk, sheet, move } = CONFLICT;
    const { id } = await act(runtime, admin, "encounters/create", {
      body: { game, risk, name: "Sample conflict" },
    });
    const { owner } = characterAt(community, 0);
    for (const name of ["Sample one", "Sample other"]) {
      const body = { game, owner_id: owner.id, sheet: { ...sheet, name } };
      const character = await act(runtime, admin, "characters/create", { body });
      await act(runtime, owner, "encounters/join", { id, body: { character_id: character.id } });
    }
    const { actors } = await act<Encounter>(runtime, admin, "encounters/start", { id });
    const call = { path: `/api/encounters/${id}/odds`, body: { actor_id: actors[0]?.id, ...move } };
    return [
      {
        name: "The odds of a large pool in an encounter",
        jobGrows: true,
        calls: () => Array.from({ length: size }, () => call),
      },
    ];
  },
};
