import { DateTime } from "luxon";
import { bold } from "../../../discord-text.ts";
import { execute } from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import type { Scene } from "../../scenes/api.ts";
import { actionNamed } from "../console.ts";
import { consoleLink } from "../message.ts";
import { characterOption, chosenCharacter, findCharacter, ownActive } from "./characters.ts";
import type { Command } from "./command.ts";

const PARTNERS = ["with", "with_2", "with_3", "with_4", "with_5"];

export const scene: Command = {
  name: "scene",
  description: "Submit a scene that you played",
  options: [
    { name: "link", description: "The link to its first message", required: true },
    { name: "summary", description: "What happened", required: true },
    ...PARTNERS.map((name) =>
      characterOption(name, "Another character who took part", () => ({ status: "active" })),
    ),
    characterOption("character", "Your own. Needed only if you have several", ownActive),
    { name: "played", description: "The day it was played, like 2030-01-31. Today, if left out" },
  ],
  async run(invocation) {
    const { runtime, viewer: caller, options, idempotencyKey, now } = invocation;
    const { id, game } = await chosenCharacter(invocation, ownActive(invocation));
    const cast = new Set([id]);
    for (const typed of PARTNERS.flatMap((name) => options[name] ?? [])) {
      cast.add((await findCharacter(invocation, typed, { game, status: "active" })).id);
    }
    const zone = gameOf(invocation.rules, game).time_zone ?? "UTC";
    const body = {
      game,
      character_ids: [...cast],
      url: options.link,
      summary: options.summary,
      played_at: options.played ?? DateTime.fromISO(now, { zone }).toISODate(),
    };
    const action = actionNamed(runtime, "scenes", "create");
    const { answer } = await execute<Scene>(runtime, action, { caller, body, idempotencyKey });
    const invited = answer.participants.filter(({ status }) => status === "invited");
    const next =
      invited.length > 0
        ? `${invited.map(({ name }) => bold(name)).join(", ")} must confirm it, and then staff review it.`
        : "Staff will review it.";
    return {
      lines: [`The scene is submitted. ${next}`],
      link: consoleLink(invocation, "Open the scene", `/scenes/${answer.id}/show`),
    };
  },
};
