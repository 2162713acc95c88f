import type { Field, Fields } from "../format/field.ts";
import type { Visibility } from "../rules/platform.ts";
import { asList, isValues, mapEntries, member, type Value, type Values } from "../values.ts";

/** Something about one actor that not everyone may know. An NPC's "owner" is the staff. */
export interface Secret {
  actor_id: string;
  visibility: Visibility;
}

/** Whether one viewer may know a secret. */
export type Sight = (secret: Secret) => boolean;

export const SEES_ALL: Sight = () => true;

/** Text that a user wrote. A state or log holds it only in this shape, so that it can be erased. */
export interface Words {
  text: string;
  /** A user's id, or null for text that is the community's, such as an NPC's. */
  author: string | null;
}

/** A sheet without its free text: what a state may keep as its snapshot. */
export function withoutText(fields: Fields, values: Value): Values {
  const kept = Object.entries(mapEntries(fields, (field, id) => strip(field, member(values, id))));
  return Object.fromEntries(kept.filter(([, value]) => value !== undefined));
}

function strip(field: Field, value: Value): Value {
  if (field.type === "text" || value === undefined) return undefined;
  if (field.type === "list") return asList(value).flatMap((entry) => strip(field.of, entry) ?? []);
  if (field.type === "map" && isValues(value)) {
    return mapEntries(value, (entry) => strip(field.of, entry));
  }
  if (field.type !== "record") return value;
  const id = member(value, "id");
  return { ...(id !== undefined && { id }), ...withoutText(field.fields, value) };
}
