import { Problem } from "../../../server/runtime/index.ts";
import { GAME, REQUEST, RISK } from "../../../server/samples/index.ts";
import { act, tokenFor } from "../community.ts";
import { characterAt, listCall } from "../workloads.ts";
import type { HeavyRequest, Scenario } from "./scenario.ts";

/** A cap answers 409. Any other refusal would leave nothing to measure. */
function ignoreCap(error: unknown): void {
  if (!(error instanceof Problem && error.status === 409)) throw error;
}

/** One player keeps making things. The caps should keep the lists of them from growing. */
export const hoarding: Scenario = {
  unit: "tries of each",
  size: 1000,
  characters: () => 4,
  async build(community, size): Promise<HeavyRequest[]> {
    const { runtime } = community;
    const { id: character_id, owner } = characterAt(community, 0);
    const token = await tokenFor(runtime, owner);
    const bodies = {
      applications: { game: GAME, character_id, ...REQUEST },
      encounters: { game: GAME, name: "Sample draft", risk: RISK },
      tokens: { label: "Sample token" },
    };
    for (const [resource, body] of Object.entries(bodies)) {
      for (let tries = 0; tries < size; tries++) {
        await act(runtime, owner, `${resource}/create`, { body }).catch(ignoreCap);
      }
    }
    return [
      {
        name: "Listing one player's applications, encounter drafts and tokens",
        jobGrows: false,
        token,
        calls: () => Object.keys(bodies).map((resource) => listCall(resource, {})),
      },
    ];
  },
};
