import { orRefusal, resultValues } from "../engine/index.ts";
import { openFor } from "../engine/procedure/moves/follow-ups.ts";
import { actorOf } from "../engine/procedure/stage.ts";
import type { Bout } from "./bout.ts";

/** Takes the first declared re-roll that the fighter's latest roll is open to. */
export function rerollIfWanted(bout: Bout, fighterId: string): void {
  if (bout.rules.rerolls.length === 0) return;
  const offers = openFor(bout.stage, actorOf(bout.stage, fighterId));
  for (const { id, when, picks } of bout.rules.rerolls) {
    const offer = offers.find(({ source }) => source.id === id);
    if (!offer) continue;
    const frame = bout.frameOf(fighterId, undefined, resultValues(offer.result));
    const { group, most } = offer.dice ?? {};
    const wanted = group?.faces.flatMap((face, index) => (picks(frame, face) ? index + 1 : []));
    const reroll = wanted?.slice(0, most);
    if (reroll?.length === 0 || !when.run(frame)) continue;
    const refusal = orRefusal(() => bout.act(fighterId, id, { reroll }));
    if (!refusal) return;
  }
}
