import { dieText, faceOf } from "../../server/engine/encounters/index.ts";
import type { Encounter, EncounterLogEntry } from "../../server/features/encounters/api.ts";

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function faceFrom(seed: string, number: number, sides: number, attempt = 0): Promise<number> {
  const face = faceOf(await sha256(dieText(seed, number, attempt)), sides);
  return face ?? faceFrom(seed, number, sides, attempt + 1);
}

/** Works every die out again in this browser, and says what does not agree. */
export async function findDiceFaults(
  seed: string,
  { seed_hash, dice_drawn }: Encounter,
  entries: EncounterLogEntry[],
): Promise<string[]> {
  if ((await sha256(seed)) !== seed_hash) return ["The seed does not match the seal."];
  const dice = entries.flatMap((entry) => entry.dice);
  const faults =
    dice.length === dice_drawn
      ? []
      : [`The log shows ${dice.length} of the ${dice_drawn} dice drawn.`];
  for (const [position, { sides, face }] of dice.entries()) {
    const due = await faceFrom(seed, position + 1, sides);
    if (due !== face) faults.push(`Die #${position + 1} shows ${face}, and the seed gives ${due}.`);
  }
  return faults;
}
