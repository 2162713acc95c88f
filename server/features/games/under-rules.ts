import { orRefusal, RuleError } from "../../engine/index.ts";
import { type FieldErrors, Problem } from "../../runtime/index.ts";

interface Wording {
  /** Where the form sits in the request, such as `data`. */
  prefix?: string | undefined;
  /** Whom the refusal is about, where a request covers many. */
  about?: string | undefined;
}

/** Runs the engine, and turns its refusal into a 422 with each broken rule on its field. */
export function underRules<Result>(work: () => Result, { prefix, about }: Wording = {}): Result {
  const result = orRefusal(work);
  if (!(result instanceof RuleError)) return result;
  const errors: FieldErrors = {};
  const named = (message: string): string => (about ? `${about}: ${message}` : message);
  for (const { field, message } of result.violations) {
    if (field === null) continue;
    const path = prefix ? `${prefix}.${field}` : field;
    errors[path] = errors[path] ? `${errors[path]} ${message}` : named(message);
  }
  throw new Problem(
    422,
    named(result.message),
    Object.keys(errors).length > 0 ? errors : undefined,
  );
}
