import type { RuleFile } from "../server/compiler/index.ts";
import { GAME_FORMAT } from "../server/engine/format/game.ts";

const SHEET = `sheet:
  name: { type: text, label: Name, max_length: 80, descriptive: true }
  background: { type: text, label: Background, paragraph: true, optional: true, descriptive: true }
`;

const APPLICATIONS = `applications:
  character: { label: Character, description: Bring a new character into the game. }
`;

/** The least that can be played: a name, a sheet and a way to apply for a character. */
export function blankGame(id: string): RuleFile[] {
  const label = id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ").trimEnd();
  const files = {
    game: `game:\n  format: ${GAME_FORMAT}\n  label: ${JSON.stringify(label)}\n  time_zone: UTC\n`,
    sheet: SHEET,
    applications: APPLICATIONS,
  };
  return Object.entries(files).map(([name, text]) => ({
    path: `games/${id}/${name}.yaml`,
    text: `# yaml-language-server: $schema=../../../generated/${id}/${name}.schema.json\n${text}`,
  }));
}
