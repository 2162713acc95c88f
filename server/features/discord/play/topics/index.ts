import { invalid } from "../../../../runtime/index.ts";
import type { Topic } from "../topic.ts";
import { events } from "./events.ts";
import { fights } from "./fights.ts";
import { proposals } from "./proposals.ts";
import { rolls } from "./rolls.ts";
import { scenes } from "./scenes.ts";

/** All that `/play` covers, in the order of its list. */
export const TOPICS: Topic[] = [fights, proposals, scenes, events, rolls];

export function topicOf(resource: string): Topic {
  const topic = TOPICS.find((each) => each.resource === resource);
  if (!topic) throw invalid("That button no longer works. Use /play.");
  return topic;
}
