import { type Entrant, form, pick } from "../encounters/index.ts";
import type { Game } from "../format/game.ts";
import { programOf } from "../program.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import { seal } from "./sheets.ts";
import type { Session } from "./state.ts";

export function joinForm(game: Game): FormSchema {
  const sides = Object.entries(game.encounters?.contests?.sides ?? {});
  const choices = sides.map(([id, { label }]) => ({ id, label }));
  return form({}, choices.length > 0 ? { side: pick("Side", choices) } : {});
}

export function join({ game, state }: Session, entrant: Entrant): void {
  const { id, npc, author, balances, input } = entrant;
  const sides = Object.keys(game.encounters?.contests?.sides ?? {});
  const side = sides.find((each) => each === input.side) ?? sides.at(npc ? -1 : 0) ?? null;
  const sheet = seal(programOf(game).sheet.fields, entrant.sheet, author);
  const fresh = { roll: null, intent: null, terms: {}, linked: [] };
  state.actors.push({ id, npc, author, side, balances, sheet, joined: sheet, ...fresh });
}
