import type { ActionOffer } from "../api.ts";
import type { Context } from "../context.ts";
import type { Subject } from "../read/resource.ts";
import { can, mayDealWith, type Viewer } from "../viewer.ts";
import type { Action, Block, Situation } from "./action.ts";

export function selfDealing(viewer: Viewer, ownerId: string | null): string {
  const what = ownerId === viewer.id ? "Your own character" : "A group that you are or were in";
  return `${what} is involved, so another member of staff must do this.`;
}

export function situationOf(subject: Subject, context: Context): Situation<Subject> {
  return { subject, viewer: context.viewer, rules: context.rules, now: context.now };
}

export function blockOf(action: Action, situation: Situation<Subject>): Block {
  const interested = action.interested?.(situation.subject) ?? [];
  const own = interested.find((ownerId) => !mayDealWith(situation.viewer, ownerId));
  if (own) return { forbidden: selfDealing(situation.viewer, own) };
  return action.blockedBy?.(situation);
}

/** A record's buttons, judged by the same functions that the write path enforces. */
export function offersOn(resource: string, subject: Subject, context: Context): ActionOffer[] {
  const situation = situationOf(subject, context);
  const offers: ActionOffer[] = [];
  for (const action of context.runtime.actionsOn(resource)) {
    if (!can(context.viewer, action.permission) || action.offeredTo?.(situation) === false)
      continue;
    const block = blockOf(action, situation);
    const blocked = typeof block === "string" ? block : (block?.forbidden ?? null);
    offers.push({ name: action.name, label: action.label, blocked });
  }
  return offers;
}
