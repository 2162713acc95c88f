import type { Game, SheetEdit } from "../../engine/index.ts";
import type { Context } from "../../runtime/index.ts";
import { Carry } from "./carry.ts";
import { type PastGame, pastRules } from "./past-rules.ts";

interface Written {
  kind: string;
  rules_hash: string;
  edits: SheetEdit[];
}

/** What brings values from the version with a hash to `game`. Undefined where nothing differs. */
export function carrierTo(game: Game, past: PastGame[]): (hash: string) => Carry | undefined {
  const versions = new Map(past.flatMap((it) => (it.game === game.id ? [[it.hash, it]] : [])));
  const known = new Map<string, Carry>();
  return (hash) => {
    const version = versions.get(hash);
    const carry = known.get(hash) ?? (version && new Carry(version, game));
    if (carry) known.set(hash, carry);
    return carry?.isEmpty ? undefined : carry;
  };
}

/** A sheet's history as if its ids had always been today's, and so without its carry-overs. */
export async function inTodaysIds<Change extends Written>(
  context: Context,
  game: Game,
  changes: Change[],
): Promise<Change[]> {
  const played = changes.filter(({ kind }) => kind !== "carry_over");
  if (played.every(({ rules_hash }) => rules_hash === context.rules.hash)) return played;
  const carryFrom = carrierTo(game, await pastRules(context));
  return played.map((change) => {
    const carry = carryFrom(change.rules_hash);
    return carry ? { ...change, edits: change.edits.map((edit) => carry.edit(edit)) } : change;
  });
}
