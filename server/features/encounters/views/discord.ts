import {
  equationOf,
  readCheck,
  readParts,
  type Setting,
  tellingFigures,
} from "../../../engine/encounters/index.ts";
import { ONLOOKER } from "../rights.ts";
import type { StoredContent } from "../words.ts";

const ZERO_WIDTH_SPACE = "\u200b";

/** Text that Discord shows as typed: no formatting, no link and no mention. */
function literal(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_~`|<>[\]#]|:(?=\/\/)/g, "\\$&")
    .replaceAll("@", `@${ZERO_WIDTH_SPACE}`);
}

/** It is made to be posted, so it holds only what an onlooker sees, whoever copies it. */
export function discordText(
  { parts, checks = [] }: StoredContent,
  { game, nameOf }: Setting,
  voided: boolean,
): string {
  const sentence = readParts(parts, { sees: ONLOOKER, nameOf })
    .map(({ text, style }) => (style === "plain" ? literal(text) : `**${literal(text)}**`))
    .join("");
  const sums = checks
    .flatMap((check) => tellingFigures(readCheck(game, check, ONLOOKER)))
    .map((figure) => `> ${literal(`${figure.label}: ${equationOf(figure)}`)}`);
  return [voided ? `~~${sentence}~~ (voided)` : sentence, ...sums].join("\n");
}
