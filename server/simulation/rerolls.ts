import { orRefusal, resultValues } from "../engine/index.ts";
import { openFor } from "../engine/procedure/moves/follow-ups.ts";
import { actorOf } from "../engine/procedure/stage.ts";
import type { SimulatedFight } from "./fight.ts";

/** Takes the first declared re-roll that the fighter's latest roll is open to. */
export function rerollIfWanted(fight: SimulatedFight, fighterId: string): void {
  if (fight.rules.rerolls.length === 0) return;
  const offers = openFor(fight.stage, actorOf(fight.stage, fighterId));
  for (const { id, when, picks } of fight.rules.rerolls) {
    const offer = offers.find(({ source }) => source.id === id);
    if (!offer) continue;
    const frame = fight.frameOf(fighterId, undefined, resultValues(offer.result));
    const { group, most } = offer.dice ?? {};
    const wanted = group?.faces.flatMap((face, index) => (picks(frame, face) ? index + 1 : []));
    const reroll = wanted?.slice(0, most);
    if (reroll?.length === 0 || !when.run(frame)) continue;
    const refusal = orRefusal(() => fight.act(fighterId, id, { reroll }));
    if (!refusal) return;
  }
}
