import type { Feature } from "../../runtime/index.ts";
import { amendEvent } from "./actions/amend.ts";
import { announceEvent, callOffEvent, planEvent } from "./actions/announce.ts";
import { applyEvent } from "./actions/apply.ts";
import { createEvent, deleteEvent, updateEvent } from "./actions/describe.ts";
import { importOutcomes, setOutcomes } from "./actions/list.ts";
import { markReversed, reverseEvent, reverseOutcome } from "./actions/reverse.ts";
import { dropSignUp, signUp, withdraw } from "./actions/sign-up.ts";
import { carryOver } from "./carry-over.ts";
import { eventResource } from "./event-resource.ts";
import { outcomeResource } from "./outcome-resource.ts";
import { participantQueries } from "./participants.ts";
import { erase, eraseQuotes, ownData } from "./personal-data.ts";
import { queries } from "./queries.ts";
import { reminderWorker } from "./reminders.ts";
import { reviewRules } from "./review-rules.ts";
import { freePlacesOfChanged, freePlacesOfUser } from "./sign-ups.ts";
import { paidOnce, placesKept } from "./verify.ts";
import { waiting } from "./waiting.ts";

export type { EventRow } from "./event-resource.ts";
export { addPaidEvent } from "./pay.ts";
export { riskOfEvent, whyNotOn } from "./plan.ts";
export { accepts, type SignUpRow } from "./sign-ups.ts";
export { eventResource };

export const eventsFeature = {
  resources: [eventResource, outcomeResource],
  actions: [
    createEvent,
    updateEvent,
    planEvent,
    announceEvent,
    signUp,
    withdraw,
    dropSignUp,
    callOffEvent,
    setOutcomes,
    importOutcomes,
    applyEvent,
    amendEvent,
    reverseEvent,
    deleteEvent,
    reverseOutcome,
  ],
  queries: [...queries, ...participantQueries],
  verify: [paidOnce, placesKept],
  workers: [reminderWorker],
  suspended: freePlacesOfUser,
  erase,
  ownData,
  waiting,
  reviewRules,
  carryOver,
  characters: {
    changed: freePlacesOfChanged,
    textErased: eraseQuotes,
    reversers: { payout: { whole: true, reversed: markReversed } },
  },
} satisfies Feature;
