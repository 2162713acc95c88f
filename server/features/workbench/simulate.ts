import { PassThrough } from "node:stream";
import Type from "typebox";
import { SIMULATION_LIMITS, USUAL_FIGHTS } from "../../engine/encounters/simulation-limits.ts";
import { RuleError } from "../../engine/index.ts";
import { defineQuery, invalid, Problem, Reply, reference } from "../../runtime/index.ts";
import type { Side } from "../../simulation/simulate.ts";
import { characterGameOf, gameOf } from "../games/index.ts";
import type { SimulationEvent } from "./api.ts";
import { workingDraft } from "./drafts/files.ts";
import { playable, playUnder, sideOf, type Versions } from "./matchup.ts";

const { members: MOST } = SIMULATION_LIMITS;

const Input = Type.Object({
  game: Type.String({ title: "Game", maxLength: 100 }),
  sides: Type.Array(
    Type.Object({
      character_ids: Type.Optional(
        Type.Array(reference("Character", "characters"), { title: "Characters", maxItems: MOST }),
      ),
      stat_block_ids: Type.Optional(
        Type.Array(reference("Stat block", "bestiary"), { title: "Stat blocks", maxItems: MOST }),
      ),
    }),
    { title: "Sides", minItems: 2, maxItems: SIMULATION_LIMITS.sides },
  ),
  fights: Type.Optional(
    Type.Integer({ title: "Fights", minimum: 1, maximum: SIMULATION_LIMITS.fights }),
  ),
  seed: Type.Optional(Type.Integer({ title: "Seed", minimum: 0, maximum: SIMULATION_LIMITS.seed })),
  draft_id: Type.Optional(Type.String({ title: "Draft", maxLength: 100 })),
});

/** A simulation takes a whole core, so the server plays one at a time. */
let isBusy = false;

export const simulateQuery = defineQuery({
  method: "POST",
  path: "/rules/simulate",
  summary: "Plays seeded fights under the live rules and a draft. Closing the stream cancels it",
  permission: "rules.edit",
  produces: "text/event-stream",
  input: Input,
  async run(context): Promise<Reply> {
    const { input, request, runtime } = context;
    const { fights = USUAL_FIGHTS, seed = 1, draft_id } = input;
    const game = characterGameOf(context.rules, input.game);
    const asked: Versions<"live" | "draft"> = [["live", game]];
    if (draft_id !== undefined) {
      asked.push(["draft", gameOf((await workingDraft(context, draft_id)).ruleSet, game.id)]);
    }
    const games = playable(asked, input.sides.length);
    const sides: Side[] = [];
    for (const choice of input.sides) sides.push(await sideOf(context, game, choice));
    if (sides.some(({ members }) => members.length === 0 || members.length > MOST)) {
      throw invalid({ sides: `Each side needs from 1 to ${MOST} characters or stat blocks.` });
    }
    if (isBusy)
      throw new Problem(429, "Another simulation is running. Try again when it has ended.");

    isBusy = true;
    const content = new PassThrough({ encoding: "utf8" });
    const send = (event: SimulationEvent): void =>
      void content.write(`data: ${JSON.stringify(event)}\n\n`);
    const onProgress = (done: number): void => send({ done, total: fights * games.length });
    onProgress(0);
    playUnder(games, sides, { fights, seed, signal: request.signal, onProgress })
      .then((reports) =>
        send({ result: { seed, live: null, draft: null, ...Object.fromEntries(reports) } }),
      )
      .catch((err: unknown) => {
        if (err instanceof RuleError) return send({ refusal: err.message });
        runtime.log.error({ err }, "A simulation failed");
        send({ refusal: "The simulation failed. The server's log says why." });
      })
      .finally(() => {
        isBusy = false;
        content.end();
      });
    return new Reply({ download: { name: "simulation.txt", type: "text/event-stream", content } });
  },
});
