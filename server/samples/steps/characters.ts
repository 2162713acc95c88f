import type { Values } from "../../engine/index.ts";
import type { StoryStep } from "../stage.ts";

export function buy(character: string, purchase: string, target?: string): StoryStep {
  return (stage) =>
    stage.act(stage.playerOf(character), "characters/buy", {
      id: stage.idOf(character),
      body: { purchase, target },
    });
}

export function move(character: string, name: string, input: Values = {}): StoryStep {
  return (stage) =>
    stage.act(stage.playerOf(character), "characters/move", {
      id: stage.idOf(character),
      body: { move: name, ...input },
    });
}

/** One of staff's actions on a character, such as `correct` or `add_note`. */
export function byStaff(character: string, action: string, body: Values): StoryStep {
  return (stage) => stage.act("admin", `characters/${action}`, { id: stage.idOf(character), body });
}

/** Reverses the character's newest ledger entry of a kind. */
export function reverse(character: string, kind: string, reason: string): StoryStep {
  return async (stage) => {
    const { id } = await stage.newest("ledger", { character_id: stage.idOf(character), kind });
    await stage.act("admin", "ledger/reverse", { id, body: { reason } });
  };
}

export function saveRoll(character: string, name: string, roll: string, input: Values): StoryStep {
  return (stage) =>
    stage.act(stage.playerOf(character), "characters/save_roll", {
      id: stage.idOf(character),
      body: { name, move: roll, input },
    });
}
