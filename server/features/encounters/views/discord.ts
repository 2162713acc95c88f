import { bold, literal } from "../../../discord-text.ts";
import {
  equationOf,
  readCheck,
  readParts,
  type Setting,
  tellingFigures,
} from "../../../engine/encounters/index.ts";
import { ONLOOKER } from "../rights.ts";
import type { StoredContent } from "../words.ts";

/** It is made to be posted, so it holds only what an onlooker sees, whoever copies it. */
export function discordText(
  { parts, checks = [] }: StoredContent,
  { game, nameOf }: Setting,
  voided: boolean,
): string {
  const sentence = readParts(parts, { sees: ONLOOKER, nameOf })
    .map(({ text, style }) => (style === "plain" ? literal(text) : bold(text)))
    .join("");
  const sums = checks
    .flatMap((check) => tellingFigures(readCheck(game, check, ONLOOKER)))
    .map((figure) => `> ${literal(`${figure.label}: ${equationOf(figure)}`)}`);
  return [voided ? `~~${sentence}~~ (voided)` : sentence, ...sums].join("\n");
}
