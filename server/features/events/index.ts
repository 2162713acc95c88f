import { findGame } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { Context, Feature, RuleFinding } from "../../runtime/index.ts";
import { amendEvent } from "./actions/amend.ts";
import { applyEvent } from "./actions/apply.ts";
import { createEvent, deleteEvent, updateEvent } from "./actions/describe.ts";
import { importOutcomes, setOutcomes } from "./actions/list.ts";
import { markReversed, reverseEvent, reverseOutcome } from "./actions/reverse.ts";
import { carryOver } from "./carry-over.ts";
import { eventResource } from "./event-resource.ts";
import { outcomeResource } from "./outcome-resource.ts";
import { erase, eraseQuotes, ownData } from "./personal-data.ts";
import { queries } from "./queries.ts";
import { paidOnce } from "./verify.ts";
import { waiting } from "./waiting.ts";

export { addPaidEvent } from "./pay.ts";

async function reviewRules({ db }: Context, next: RuleSet): Promise<RuleFinding[]> {
  const played = await db.selectFrom("events").select("game").distinct().execute();
  return played
    .filter(({ game }) => !findGame(next, game))
    .map(({ game }) => ({ verdict: "veto", message: `The game "${game}" still has events.` }));
}

export const eventsFeature = {
  resources: [eventResource, outcomeResource],
  actions: [
    createEvent,
    updateEvent,
    setOutcomes,
    importOutcomes,
    applyEvent,
    amendEvent,
    reverseEvent,
    deleteEvent,
    reverseOutcome,
  ],
  queries,
  verify: [paidOnce],
  erase,
  ownData,
  waiting,
  reviewRules,
  carryOver,
  characters: {
    textErased: eraseQuotes,
    reversers: { payout: { whole: true, reversed: markReversed } },
  },
} satisfies Feature;
