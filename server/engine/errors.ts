/** A rule that does not hold, in a player's words. */
export interface Violation {
  rule: string;
  /** A dotted path into the form, or null for the form as a whole. */
  field: string | null;
  message: string;
}

/** The rules refuse this input. The message is fit to show. */
export class RuleError extends Error {
  readonly violations: Violation[];

  constructor(cause: string | Violation[]) {
    const violations =
      typeof cause === "string" ? [{ rule: "input", field: null, message: cause }] : cause;
    // A refusal is an answer and not a bug, and recording its stack costs more than finding it.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    super(violations.map((violation) => violation.message).join(" "));
    Error.stackTraceLimit = stackTraceLimit;
    this.violations = violations;
  }
}

/** A formula needs a value that is not there, as in a half-filled form. */
export class MissingValue extends RuleError {}

/** The answer, or undefined while something that it needs is not filled in. */
export function ifKnown<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof MissingValue) return undefined;
    throw error;
  }
}

/** The answer, or the rules' refusal. */
export function orRefusal<Result>(work: () => Result): Result | RuleError {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}

export function refuse(violations: Violation[]): void {
  if (violations.length > 0) throw new RuleError(violations);
}
