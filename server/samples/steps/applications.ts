import { CHARACTER_KIND, type Values } from "../../engine/index.ts";
import type { Application } from "../../features/applications/api.ts";
import type { Person, StoryStep, Storyteller } from "../stage.ts";

export type Named = Values & { name: string };

const keyOf = (title: string): string => `The application for ${title}`;

async function submit(
  stage: Storyteller,
  player: Person,
  title: string,
  body: object,
): Promise<void> {
  const { id } = await stage.act(player, "applications/create", {
    body: { game: stage.game, ...body },
  });
  stage.remember(keyOf(title), id, player);
}

/** An application for a new character, known from then on by the character's name. */
export function propose(player: Person, data: Named): StoryStep {
  return (stage) => submit(stage, player, data.name, { kind: CHARACTER_KIND, data });
}

/** Any other application, known from then on by its title. */
export function request(
  character: string,
  kind: string,
  title: string,
  data: Values = {},
): StoryStep {
  return (stage) => {
    const body = { kind, character_id: stage.idOf(character), data };
    return submit(stage, stage.playerOf(character), title, body);
  };
}

export function decide(
  verdict: "approve" | "request_changes" | "deny",
  title: string,
  notes?: string,
): StoryStep {
  return async (stage) => {
    const id = stage.idOf(keyOf(title));
    const { revision } = await stage.newest<Application>("applications", { id });
    const { kind, character_id } = await stage.act<Application>(
      "reviewer",
      `applications/${verdict}`,
      { id, body: { revision, notes } },
    );
    if (kind === CHARACTER_KIND && character_id) {
      stage.remember(title, character_id, stage.playerOf(keyOf(title)));
    }
  };
}

/** Any other action on an application, by its author unless someone else is named. */
export function onApplication(title: string, action: string, body = {}, by?: Person): StoryStep {
  return (stage) =>
    stage.act(by ?? stage.playerOf(keyOf(title)), `applications/${action}`, {
      id: stage.idOf(keyOf(title)),
      body,
    });
}

/** A character, applied for and approved. */
export function admit(player: Person, data: Named): StoryStep[] {
  return [propose(player, data), decide("approve", data.name)];
}

/** Any other application, made and approved. */
export function grant(character: string, kind: string, title: string, data?: Values): StoryStep[] {
  return [request(character, kind, title, data), decide("approve", title)];
}

/** Asks to give a character's newest purchase back, and to buy this instead. */
export function respec(
  character: string,
  title: string,
  buy: Values[],
  context: string,
): StoryStep {
  return async (stage) => {
    const filter = { character_id: stage.idOf(character), kind: "purchase" };
    const { id } = await stage.newest<{ id: number }>("character_changes", filter);
    return request(character, "respec", title, { give_back: [id], buy, context })(stage);
  };
}
