import type { StoryStep, Storyteller } from "../stage.ts";

/** How far a scene has come. A reviewer's notes reject it. */
type Progress =
  "submitted" | "withdrawn" | "confirmed" | "approved" | "claimed" | { notes: string };

async function each(stage: Storyteller, action: string, id: string, cast: string[]): Promise<void> {
  for (const name of cast) {
    const body = { character_id: stage.idOf(name) };
    await stage.act(stage.playerOf(name), `scenes/${action}`, { id, body });
  }
}

/** Each character has a player of its own, and the first one's submits. */
export function scene(cast: [string, ...string[]], progress: Progress, summary: string): StoryStep {
  return async (stage) => {
    const [first, ...others] = cast;
    const now = stage.runtime.clock();
    const { id } = await stage.act(stage.playerOf(first), "scenes/create", {
      body: {
        game: stage.game,
        // No Discord server has the id 0.
        url: `https://discord.com/channels/0/0/${now.getTime()}`,
        summary,
        played_at: now.toISOString(),
        character_ids: cast.map((name) => stage.idOf(name)),
      },
    });
    if (progress === "submitted") return;
    if (progress === "withdrawn")
      return stage.act(stage.playerOf(first), "scenes/withdraw", { id });
    await each(stage, "confirm", id, others);
    if (progress === "confirmed") return;
    if (typeof progress === "object") {
      return stage.act("reviewer", "scenes/reject", { id, body: progress });
    }
    await stage.act("reviewer", "scenes/approve", { id });
    if (progress === "claimed") await each(stage, "claim", id, cast);
  };
}
