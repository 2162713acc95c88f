import type { WriteContext } from "../../runtime/index.ts";
import type { Character } from "../characters/index.ts";
import { notify } from "../inbox/index.ts";
import { linkTo } from "./plan.ts";

type News = "paid" | "amended" | "reversed";

/** The amounts are a click away, where the filter decides which of them the owner sees. */
export function tellOwners(
  context: WriteContext,
  event: { id: string; name: string },
  characters: Character[],
  news: News,
): Promise<void> {
  const link = linkTo(event);
  const notices = characters.map(({ name, owner_id }) => {
    const text =
      news === "paid"
        ? `${name} was paid for ${event.name}.`
        : `${name}'s payout for ${event.name} was ${news}.`;
    return { to: owner_id, kind: "payout", text, link } as const;
  });
  return notify(context, notices);
}
