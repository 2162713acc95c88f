import type { WriteContext } from "../../../runtime/index.ts";
import { type NewNotice, notify } from "../../inbox/index.ts";
import type { StoredChange } from "../change/history.ts";
import { isSecret } from "../change/lines.ts";
import type { PostedChange } from "../change/post.ts";
import { changeLink } from "../change/spending.ts";

/** What follows the character's name. Other kinds of change send notices of their own, or none. */
function whatWas({ kind, summary, lines }: StoredChange): string | undefined {
  if (kind === "scene") return "scene claim";
  if (kind !== "purchase") return undefined;
  return lines.some(isSecret) ? "purchase" : `purchase "${summary}"`;
}

/** Tells players of each purchase and claim that was reversed, in a chain or by itself. */
export function tellOwners(context: WriteContext, reversals: PostedChange[]): Promise<void> {
  const notices = reversals.flatMap(({ id, draft: { reverses }, after }): NewNotice[] => {
    const what = reverses && reverses.visibility !== "staff_only" && whatWas(reverses);
    if (!what) return [];
    return [
      {
        to: after.owner_id,
        kind: "character",
        text: `${after.name}'s ${what} was reversed.`,
        link: changeLink({ id, character_id: after.id }),
        quotes: [reverses.owner_id],
      },
    ];
  });
  return notify(context, notices);
}
