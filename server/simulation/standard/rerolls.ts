import type { Entrant } from "../../engine/encounters/index.ts";
import { resultValues } from "../../engine/index.ts";
import { openFor } from "../../engine/procedure/follow-ups.ts";
import { actorOf } from "../../engine/procedure/state.ts";
import type { Bout } from "./bout.ts";

/** Takes the first declared re-roll that the fighter's latest roll is open to. */
export function rerollIfWanted(bout: Bout, fighter: Entrant): void {
  if (bout.rules.rerolls.length === 0) return;
  const offers = openFor(bout, actorOf(bout, fighter.id));
  for (const { id, when, picks } of bout.rules.rerolls) {
    const offer = offers.find(({ source, blocked }) => source.id === id && !blocked);
    if (!offer?.dice) continue;
    const env = bout.envOf(fighter, undefined, resultValues(offer.result));
    const { group, most } = offer.dice;
    const wanted = group.faces.flatMap((face, index) => (picks(env, face) ? index + 1 : []));
    const reroll = wanted.slice(0, most);
    if (reroll.length === 0 || !when.run(env)) continue;
    bout.act(fighter, id, { reroll });
    return;
  }
}
