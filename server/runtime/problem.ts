import type { ProblemLink } from "./api.ts";

/** From a dotted path in the request's body to what is wrong there. */
export type FieldErrors = Record<string, string>;

const ERRORS_IN_MESSAGE = 3;

/** A refusal that the user reads. Thrown inside an action, it rolls everything back. */
export class Problem extends Error {
  /** Tells apart, for a program, a refusal that its status alone does not. */
  readonly type: string = "about:blank";
  readonly status: number;
  readonly errors: FieldErrors | undefined;
  /** What stands in the way, where the reader can open it. */
  links: ProblemLink[] | undefined;
  /** More members of the answer, from which a program can offer a way on. */
  readonly details: object | undefined;

  constructor(status: number, message: string, errors?: FieldErrors, details?: object) {
    super(message);
    this.status = status;
    this.errors = errors;
    this.details = details;
  }
}

export function malformed(message: string): Problem {
  return new Problem(400, message);
}

export function forbidden(message: string): Problem {
  return new Problem(403, message);
}

/** Also for what the viewer may not know exists. */
export function notFound(noun: string): Problem {
  return new Problem(404, `There is no such ${noun}.`);
}

/** The record is in the wrong state for this. */
export function conflict(message: string): Problem {
  return new Problem(409, message);
}

/** The request breaks a rule: as a whole, or in the fields named. */
export function invalid(cause: string | FieldErrors): Problem {
  if (typeof cause === "string") return new Problem(422, cause);
  const messages = [...new Set(Object.values(cause))];
  const shown = messages.slice(0, ERRORS_IN_MESSAGE);
  if (messages.length > shown.length) shown.push(`And ${messages.length - shown.length} more.`);
  return new Problem(422, shown.join(" "), cause);
}
