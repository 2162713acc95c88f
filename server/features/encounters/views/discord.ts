import { bold, literal } from "../../../discord-text.ts";
import {
  equationOf,
  type LogReader,
  readCheck,
  readParts,
  tellingFigures,
} from "../../../engine/encounters/index.ts";
import type { ReadsByCheck } from "../check-reads.ts";
import { ONLOOKER } from "../rights.ts";
import type { StoredContent } from "../words.ts";

export interface CheckReader extends LogReader {
  reads: ReadsByCheck;
}

/** It is made to be posted, so it holds only what an onlooker sees, whoever copies it. */
export function discordText(
  { parts, checks = [] }: StoredContent,
  { reads, nameOf }: CheckReader,
  voided: boolean,
): string {
  const sentence = readParts(parts, { sees: ONLOOKER, nameOf })
    .map(({ text, style }) => (style === "plain" ? literal(text) : bold(text)))
    .join("");
  const sums = checks
    .flatMap((check) => tellingFigures(readCheck(reads[check.result.check] ?? {}, check, ONLOOKER)))
    .map((figure) => `> ${literal(`${figure.label}: ${equationOf(figure)}`)}`);
  return [voided ? `~~${sentence}~~ (voided)` : sentence, ...sums].join("\n");
}
