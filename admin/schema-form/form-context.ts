import { createContext, type ReactNode, useContext, useLayoutEffect } from "react";
import type { Records } from "../../server/api.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { Query } from "../client/request.ts";
import type { FormErrors, FormValues } from "./values.ts";

/** How a screen adjusts the fields that the schema gives. */
export interface FieldOptions {
  /** Drawn in place of the field at a path. */
  replace?: Record<string, ReactNode>;
  /** Drawn in the heading of the group at a path, such as a budget's meter. */
  annotations?: Record<string, ReactNode>;
  /** Narrows the records offered for each resource, such as `{ characters: { game } }`. */
  references?: { [Resource in keyof Records]?: Query };
  /** Puts the cursor in the field at this path. */
  focus?: string;
}

interface FormSetup extends FieldOptions {
  schema: FormSchema;
  draftKey: string | undefined;
  /** Says that a path is on screen, until the returned function is called. */
  claim: (path: string) => () => void;
}

export const SetupContext = createContext<FormSetup | null>(null);
export const ValuesContext = createContext<FormValues>({});
export const ErrorsContext = createContext<FormErrors>({});
/** What the rules still ask for, even of fields that nobody has touched. */
export const AdviceContext = createContext<FormErrors>({});

export function useFormSetup(): FormSetup {
  const setup = useContext(SetupContext);
  if (!setup) throw new Error("A schema's fields belong inside a SchemaForm.");
  return setup;
}

/** What the form would submit now, for live budgets and prices. */
export function useFormValues<Values = FormValues>(): Partial<Values> {
  return useContext(ValuesContext) as Partial<Values>;
}

/** The message for this path, with those of any paths under it that are not drawn themselves. */
export function useFieldError(path: string): string | undefined {
  const { claim } = useFormSetup();
  useLayoutEffect(() => claim(path), [claim, path]);
  return useContext(ErrorsContext)[path];
}
