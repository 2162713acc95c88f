import { useCallback, useState } from "react";
import { HttpError } from "react-admin";
import { get } from "react-hook-form";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { messageOf } from "../client/request.ts";
import { placeErrors } from "./place-errors.ts";
import { shapeErrors } from "./shape-errors.ts";
import type { FormErrors, FormValues } from "./values.ts";

interface Options {
  schema: FormSchema;
  values: FormValues;
  initial: FormValues;
  /** Whether the viewer has tried to submit. Until then, untouched fields are not scolded. */
  attempted: boolean;
  ruleErrors: FormErrors;
  errorPrefix: string | undefined;
}

interface Refusal {
  error: unknown;
  message: string;
  errors: FormErrors;
  values: FormValues;
}

interface Result {
  /** Whether the form itself knows of anything wrong. A refusal by the server never blocks. */
  valid: boolean;
  shown: FormErrors;
  /** What the last submit threw. */
  failure: unknown;
  claim: (path: string) => () => void;
  /** Shows what a submit threw. Null clears it. */
  setFailure: (error: unknown) => void;
}

function sameAt(path: string, a: FormValues, b: FormValues): boolean {
  const [left, right] = path === "" ? [a, b] : [get(a, path), get(b, path)];
  return JSON.stringify(left) === JSON.stringify(right);
}

function fieldErrors(error: unknown, prefix: string | undefined): FormErrors {
  const errors: FormErrors = (error instanceof HttpError && error.body?.errors) || {};
  const inForm = (path: string): string =>
    prefix && `${path}.`.startsWith(`${prefix}.`) ? path.slice(prefix.length + 1) : path;
  return Object.fromEntries(Object.entries(errors).map(([path, text]) => [inForm(path), text]));
}

/** The server's messages, each until its field is changed. */
function standingErrors(refusal: Refusal | null, values: FormValues): [string, string][] {
  if (!refusal) return [];
  const errors = Object.entries(refusal.errors);
  if (errors.length === 0) return [["", refusal.message]];
  return errors.filter(([path]) => sameAt(path, values, refusal.values));
}

/**
 * Errors are worked out from the values on each render, and not kept in react-hook-form, where one
 * on a group would block every later submit.
 */
export function useFormErrors(options: Options): Result {
  const { schema, values, initial, attempted } = options;
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [drawn, setDrawn] = useState<ReadonlySet<string>>(new Set());

  const claim = useCallback((path: string) => {
    setDrawn((paths) => new Set(paths).add(path));
    return () => setDrawn((paths) => new Set([...paths].filter((other) => other !== path)));
  }, []);

  const own = Object.entries({ ...shapeErrors(schema, values), ...options.ruleErrors });
  const due = own.filter(([path]) => attempted || (path !== "" && !sameAt(path, values, initial)));
  return {
    valid: own.length === 0,
    shown: placeErrors(schema, [...due, ...standingErrors(refusal, values)], drawn),
    claim,
    failure: refusal?.error,
    setFailure(error) {
      const errors = fieldErrors(error, options.errorPrefix);
      setRefusal(error === null ? null : { error, message: messageOf(error), errors, values });
    },
  };
}
