import type { OperationResult, Secrecy } from "../../../engine/index.ts";
import type { Line } from "../../../runtime/index.ts";

export const HELD_LABEL = "Held within bounds";

/** Says in the history what had to give way after the dice. A game's message may quote the sheet. */
export function heldLines(secrecy: Secrecy, { held }: OperationResult): Line[] {
  return held.map(({ text, reads }) => ({
    label: HELD_LABEL,
    after: text,
    visibility: secrecy.of(reads),
    personal: true,
  }));
}
