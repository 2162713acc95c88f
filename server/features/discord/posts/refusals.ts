import { RESTJSONErrorCodes } from "discord-api-types/v10";
import { type DiscordAnswer, describeFailure, isBlockedOnTheWay } from "../client.ts";

/** Discord restricts those who keep calling a webhook that answers so. */
const GONE = [401, 403, 404];

const NEEDS_THREAD =
  "Make a post in the forum, and give the webhook URL again with ?thread_id= and that post's ID at its end.";

const REMEDIES = new Map<RESTJSONErrorCodes | undefined, string>([
  [RESTJSONErrorCodes.WebhooksPostedToForumChannelsMustHaveAThreadNameOrThreadId, NEEDS_THREAD],
  [RESTJSONErrorCodes.TagRequiredToCreateAForumPostInThisChannel, NEEDS_THREAD],
  [RESTJSONErrorCodes.UnknownChannel, "Its thread is gone. Give the webhook URL again."],
  [RESTJSONErrorCodes.ThreadLocked, "Unlock its thread, and give the webhook URL again."],
]);

/** What to mend, if no later post would fare better either. */
export function whyStopped(answer: DiscordAnswer): string | undefined {
  const isGone = GONE.includes(answer.status) && !isBlockedOnTheWay(answer);
  const remedy = REMEDIES.get(answer.code) ?? (isGone ? "It needs a new webhook URL." : undefined);
  return remedy && `${describeFailure(answer)} ${remedy}`;
}

export function mayPass(answer: DiscordAnswer): boolean {
  return answer.status === 0 || answer.status >= 500 || isBlockedOnTheWay(answer);
}
