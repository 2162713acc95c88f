import { DateTime } from "luxon";
import type { Values } from "../../engine/index.ts";
import type { StoryStep, Storyteller } from "../stage.ts";

/** By the character's name. */
type Outcomes = Record<string, Values>;

function rowsOf(stage: Storyteller, outcomes: Outcomes): Values[] {
  return Object.entries(outcomes).map(([name, row]) => ({
    character_id: stage.idOf(name),
    ...row,
  }));
}

/** With `kind`, it is for groups of that kind. */
export function draftEvent(
  name: string,
  description: string,
  outcomes: Outcomes,
  kind?: string,
): StoryStep {
  return async (stage) => {
    const rows = rowsOf(stage, outcomes);
    const body = { game: kind ? `${stage.game}.${kind}` : stage.game, name, description };
    const { id } = await stage.act("admin", "events/create", { body });
    stage.remember(name, id);
    await stage.act("admin", "events/set_outcomes", { id, body: { outcomes: rows } });
  };
}

export function payEvent(
  name: string,
  description: string,
  outcomes: Outcomes,
  kind?: string,
): StoryStep {
  return async (stage) => {
    await draftEvent(name, description, outcomes, kind)(stage);
    await stage.act("admin", "events/apply", { id: stage.idOf(name) });
  };
}

export function amendEvent(name: string, reason: string, outcomes: Outcomes): StoryStep {
  return (stage) =>
    stage.act("admin", "events/amend", {
      id: stage.idOf(name),
      body: { outcomes: rowsOf(stage, outcomes), reason },
    });
}

export function reverseEvent(name: string, reason: string): StoryStep {
  return (stage) =>
    stage.act("admin", "events/reverse", { id: stage.idOf(name), body: { reason } });
}

interface Plan {
  /** Counted from the step. */
  inDays: number;
  announcement: string;
  risk: string;
  places: number;
}

export function announceEvent(name: string, { inDays, ...plan }: Plan): StoryStep {
  return async (stage) => {
    const { id } = await stage.act("admin", "events/create", { body: { game: stage.game, name } });
    stage.remember(name, id);
    const start = DateTime.fromJSDate(stage.runtime.clock()).plus({ days: inDays }).startOf("hour");
    const starts_at = start.toJSDate().toISOString();
    await stage.act("admin", "events/plan", { id, body: { ...plan, starts_at } });
    await stage.act("admin", "events/announce", { id });
  };
}

export function signUp(name: string, character: string): StoryStep {
  return (stage) =>
    stage.act(stage.playerOf(character), "events/sign_up", {
      id: stage.idOf(name),
      body: { character_id: stage.idOf(character) },
    });
}
