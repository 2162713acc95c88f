import type { TopicName } from "../../features/comments/api.ts";
import type { Person, StoryStep, Storyteller } from "../stage.ts";

/** Finds the record that a comment or an appeal is about. */
type Finder = (stage: Storyteller) => Promise<{ resource: TopicName; record_id: string }>;

function newest(
  resource: TopicName,
  filter: (stage: Storyteller) => Record<string, unknown>,
): Finder {
  return async (stage) => {
    const { id } = await stage.newest<{ id: string | number }>(resource, filter(stage));
    return { resource, record_id: String(id) };
  };
}

export function theApplication(title: string): Finder {
  return newest("applications", ({ game }) => ({ game, q: title }));
}

export function lastScene(character: string, status: string): Finder {
  return newest("scenes", (stage) => ({ character_id: stage.idOf(character), status }));
}

export function lastCorrection(character: string): Finder {
  return newest("character_changes", (stage) => ({
    character_id: stage.idOf(character),
    kind: "correction",
  }));
}

export function comment(by: Person, find: Finder, text: string, more: object = {}): StoryStep {
  return async (stage) =>
    stage.act(by, "comments/create", { body: { ...(await find(stage)), text, ...more } });
}

export function appeal(by: Person, find: Finder, grounds: string): StoryStep {
  return async (stage) =>
    stage.act(by, "appeals/create", { body: { ...(await find(stage)), grounds } });
}

export function uphold(by: Person, find: Finder, reason: string): StoryStep {
  return async (stage) => {
    const { id } = await stage.newest("appeals", await find(stage));
    return stage.act(by, "appeals/uphold", { id, body: { reason } });
  };
}
