import { CHARACTER_KIND } from "../../engine/index.ts";
import type { Application } from "../../features/applications/api.ts";
import { runSchedule } from "../../features/schedule/index.ts";
import type { StoryStep } from "../stage.ts";
import type { Named } from "./applications.ts";

/** A group, applied for and approved, and known from then on by its name. */
export function found(kind: string, founder: string, data: Named): StoryStep {
  return async (stage) => {
    const player = stage.playerOf(founder);
    const body = {
      game: `${stage.game}.${kind}`,
      kind: CHARACTER_KIND,
      character_id: stage.idOf(founder),
      data,
    };
    const { id, revision } = await stage.act<Application>(player, "applications/create", { body });
    const approved = await stage.act<Application>("reviewer", "applications/approve", {
      id,
      body: { revision },
    });
    stage.remember(data.name, String(approved.character_id), player);
  };
}

/** Proposes something, and has the other side accept it unless it is `left` open. */
function propose(
  action: string,
  [from, to]: [string, string],
  body: (ids: [string, string]) => object,
  left = false,
): StoryStep {
  return async (stage) => {
    const request = { body: body([stage.idOf(from), stage.idOf(to)]) };
    const { id, status } = await stage.act<{ id: string; status: string }>(
      stage.playerOf(from),
      `proposals/${action}`,
      request,
    );
    if (status === "open" && !left) await stage.act(stage.playerOf(to), "proposals/accept", { id });
  };
}

export function invite(group: string, character: string): StoryStep {
  return propose("invite", [group, character], ([group_id, character_id]) => ({
    group_id,
    character_id,
  }));
}

interface Deal {
  gives: string;
  gets?: string;
  message?: string;
  left?: boolean;
}

export function trade(from: string, to: string, { gives, gets, message, left }: Deal): StoryStep {
  const one = (thing: string | undefined): object[] => (thing ? [{ thing, amount: 1 }] : []);
  const body = ([from_id, to_id]: [string, string]): object => ({
    from_id,
    to_id,
    gives: one(gives),
    gets: one(gets),
    message,
  });
  return propose("trade", [from, to], body, left);
}

/** Runs the schedule as if it had been live all along. */
export const catchUp: StoryStep = ({ runtime }) =>
  runSchedule(runtime, { since: new Date(0).toISOString() });
