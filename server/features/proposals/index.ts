import type { Feature } from "../../runtime/index.ts";
import { answerActions } from "./answer.ts";
import { characterHooks } from "./character-hooks.ts";
import { erase, ownData } from "./personal-data.ts";
import { proposeActions, tradables } from "./propose.ts";
import { proposals } from "./resource.ts";
import { tradesBalance } from "./verify.ts";
import { waiting } from "./waiting.ts";

export const proposalsFeature = {
  resources: [proposals],
  actions: [...proposeActions, ...answerActions],
  queries: [tradables],
  verify: [tradesBalance],
  characters: characterHooks,
  erase,
  ownData,
  waiting,
} satisfies Feature;
