import type { Game } from "../../server/engine/index.ts";

export function isPayable({ currencies, outcomes }: Game): boolean {
  return currencies.length + outcomes.length > 0;
}
