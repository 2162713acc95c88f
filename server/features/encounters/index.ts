import type { Feature } from "../../runtime/index.ts";
import { draftActions } from "./actions/draft.ts";
import { end } from "./actions/ending.ts";
import { openFromEvent } from "./actions/from-event.ts";
import { hostingActions } from "./actions/hosting.ts";
import { joiningActions } from "./actions/joining.ts";
import { managingActions } from "./actions/managing.ts";
import { playingActions } from "./actions/playing.ts";
import { characterHooks } from "./character-hooks.ts";
import { oddsQuery } from "./odds.ts";
import { erase, ownData } from "./personal-data.ts";
import { reviewRules } from "./review-rules.ts";
import { timeLimitWorker } from "./time-limit.ts";
import { upgradeEncounters } from "./upgrade.ts";
import { diceCheck } from "./verify.ts";
import { encounters } from "./views/encounters.ts";
import { encounterLog, logStream } from "./views/log.ts";
import { waiting } from "./waiting.ts";

export const encountersFeature = {
  resources: [encounters, encounterLog],
  actions: [
    ...joiningActions,
    ...playingActions,
    end,
    ...draftActions,
    ...managingActions,
    ...hostingActions,
    openFromEvent,
  ],
  queries: [logStream, oddsQuery],
  verify: [diceCheck],
  workers: [timeLimitWorker],
  open: upgradeEncounters,
  characters: characterHooks,
  waiting,
  erase,
  ownData,
  reviewRules,
} satisfies Feature;
