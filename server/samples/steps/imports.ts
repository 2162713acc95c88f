import type { Values } from "../../engine/index.ts";
import type { CharacterRecord } from "../../features/characters/api.ts";
import { toCsv } from "../../runtime/index.ts";
import { PEOPLE, type StoryStep } from "../stage.ts";

/** A character from before the community's time here, who has since retired. */
export function importVeteran(player: keyof typeof PEOPLE, sheet: Values): StoryStep {
  return (stage) => {
    const characters = [{ owner: PEOPLE[player].name, status: "retired", sheet }];
    return stage.act("admin", "imports/characters", { body: { game: stage.game, characters } });
  };
}

/** Edits cells of a character's row in an export, by their headings. */
export function updateSheet(
  name: string,
  cells: Record<string, string>,
  reason: string,
): StoryStep {
  return async (stage) => {
    const { game } = stage;
    const { id, version } = await stage.newest<CharacterRecord>("characters", { game, q: name });
    const row = { Id: id, Version: version, ...cells };
    const csv = toCsv([Object.keys(row), Object.values(row)]);
    await stage.act("admin", "imports/update_sheets", { body: { game, csv, reason } });
  };
}
