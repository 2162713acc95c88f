import { KEY_LIFETIME_MS, KEY_USED } from "../../server/runtime/api.ts";
import { isRefusal } from "../client/request.ts";
import { readStored, writeStored } from "../client/user-storage.ts";
import { formatDateTime } from "../kit/RelativeTime.tsx";

export interface Attempt {
  key: string;
  /** When it was first sent. */
  at: string;
}

/** The write may have been kept, or not. */
export class AnswerLost extends Error {
  constructor(cause: unknown) {
    const said = cause instanceof Error ? `${cause.message} ` : "";
    super(`${said}This may already have gone through. Trying again will not do it twice.`);
  }
}

function newAttempt(): Attempt {
  // crypto.randomUUID is missing on plain HTTP, which a home network may use.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { key, at: new Date().toISOString() };
}

/**
 * Does one thing that the user means to do at most once. Until an answer has come, every try at the
 * same `intent` is sent with the same idempotency key, from any tab and after a reload too.
 */
export async function once<Answer>(
  intent: string,
  write: (attempt: Attempt) => Promise<Answer>,
): Promise<Answer> {
  const earlier = readStored<Attempt>("attempt", intent);
  const attempt = earlier ?? newAttempt();
  const settle = (): void => writeStored("attempt", intent, null);
  function stop(what: string): never {
    settle();
    throw new Error(
      `Your try of ${formatDateTime(attempt.at)} ${what}, so this one was not sent. Check what is there before you send it again.`,
    );
  }

  if (Date.now() - Date.parse(attempt.at) > KEY_LIFETIME_MS) stop("may have gone through");
  writeStored("attempt", intent, attempt);
  try {
    const answer = await write(attempt);
    settle();
    return answer;
  } catch (error) {
    if (!isRefusal(error)) throw new AnswerLost(error);
    if (error.body?.type === KEY_USED) stop("went through with other values");
    // An earlier try may still be on its way.
    if (!earlier) settle();
    throw error;
  }
}

/** What stands above a preview, after this failure of the write that it shows. */
export function previewHeading(failure: unknown): string {
  return failure instanceof AnswerLost
    ? "This is what you asked for:"
    : "Nothing has changed yet. This is what will:";
}
