import { GAME_FORMAT } from "../engine/format/game.ts";
import { labelOf } from "../engine/index.ts";
import type { RuleFile } from "./yaml/source.ts";

const SHEET = `sheet:
  name: { type: text, label: Name, max_length: 80, descriptive: true }
  background: { type: text, label: Background, paragraph: true, optional: true, descriptive: true }
`;

const APPLICATIONS = `applications:
  character: { label: Character, description: Bring a new character into the game. }
`;

/** The least that can be played: a name, a sheet and a way to apply for a character. */
export function blankGame(id: string, label = labelOf({}, id).trimEnd()): RuleFile[] {
  const files = {
    game: `game:\n  format: ${GAME_FORMAT}\n  label: ${JSON.stringify(label)}\n  time_zone: UTC\n`,
    sheet: SHEET,
    applications: APPLICATIONS,
  };
  return Object.entries(files).map(([name, text]) => ({
    path: `games/${id}/${name}.yaml`,
    text: schemaComment(id, name) + text,
  }));
}

/** The first line of a file, from which editors learn what it may hold. */
export function schemaComment(game: string, name: string): string {
  return `# yaml-language-server: $schema=../../../generated/${game}/${name}.schema.json\n`;
}
