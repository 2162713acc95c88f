import { formSchema } from "./display/form-schema.ts";
import type { Fields } from "./format/field.ts";
import type { Game } from "./format/game.ts";
import type { Facts } from "./formula/env.ts";
import { inputFields } from "./operations/offers.ts";
import type { FormSchema } from "./rules/json-schema.ts";
import { CHARACTER_KIND } from "./rules/platform.ts";
import { creationFields } from "./sheet/create.ts";

/** Every game takes character applications, whether or not it declares the kind. */
export function applicationFields(game: Game, kind: string): Fields {
  if (kind !== CHARACTER_KIND) return inputFields(game, "applications", kind, "player");
  const declared = game.applications.find(({ id }) => id === CHARACTER_KIND);
  const asked = Object.entries(creationFields(game)).filter(([, field]) => !field.rolled);
  return { ...Object.fromEntries(asked), ...declared?.input };
}

export function applicationSchema(game: Game, kind: string, facts: Facts = {}): FormSchema {
  return formSchema(game, applicationFields(game, kind), { mode: "form", facts });
}
