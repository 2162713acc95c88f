import type { Feature } from "../../runtime/index.ts";
import { approve } from "./actions/approve.ts";
import { resubmit, submit, withdraw } from "./actions/author.ts";
import { reviewActions } from "./actions/review.ts";
import { denialAppeals } from "./appeal.ts";
import { carryOver } from "./carry-over.ts";
import { characterHooks } from "./character-hooks.ts";
import { kindOffers } from "./offers.ts";
import { erase, ownData } from "./personal-data.ts";
import { applications } from "./resource.ts";
import { respecQuote } from "./respec/quote.ts";
import { reviewRules } from "./review-rules.ts";
import { applicationTopic } from "./topic.ts";
import { waiting } from "./waiting.ts";

export { STATUS_LABELS as APPLICATION_STATUSES } from "./status.ts";
export { applications };

export const applicationsFeature = {
  resources: [applications],
  actions: [submit, resubmit, withdraw, approve, ...reviewActions],
  queries: [kindOffers, respecQuote],
  characters: characterHooks,
  topics: [applicationTopic],
  appealable: denialAppeals,
  erase,
  ownData,
  waiting,
  reviewRules,
  carryOver,
} satisfies Feature;
