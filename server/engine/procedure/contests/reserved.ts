import type { Contests } from "../../format/encounter.ts";
import type { FormSchema } from "../../rules/json-schema.ts";
import type { Actor } from "../state.ts";

/** Whether this choice of harm takes a permission that a manager has not given the actor. */
export function needsPermission(
  contests: Contests,
  actor: Actor,
  name: string,
  id: unknown,
): boolean {
  const isReserved = contests.reserved?.[name]?.some((each) => each === id) ?? false;
  return isReserved && !actor.npc && actor.terms[name] !== id;
}

/** A choice with only some of its options. */
export function narrowed(field: FormSchema, keeps: (id: string) => boolean): FormSchema {
  const { enum: ids, "x-labels": labels } = field;
  if (!ids) return field;
  return {
    ...field,
    enum: ids.filter(keeps),
    ...(labels && { "x-labels": labels.filter((_label, index) => keeps(ids[index] ?? "")) }),
  };
}
