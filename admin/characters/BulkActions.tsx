import type { ReactElement } from "react";
import { type Fields, formSchema, type Game } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { ActionButton } from "../actions/index.ts";
import { useReasonSchema } from "./reason.ts";

interface Props {
  game: Game;
  ids: string[];
  onDone: () => void;
}

/** The game's corrections and moves that work on many characters at once. */
export function BulkActions({ game, ids, onDone }: Props): ReactElement[] {
  const reason = useReasonSchema();
  function schemaOf(input: Fields | undefined, extra?: FormSchema): FormSchema {
    const own = formSchema(game, input, { mode: "form" });
    const required = [...(own.required ?? []), ...(extra?.required ?? [])];
    return { ...own, properties: { ...own.properties, ...extra?.properties }, required };
  }
  const operations = [
    ...game.moves.map((one) => ({
      ...one,
      name: "move_many",
      fixed: { move: one.id },
      extra: undefined,
    })),
    ...game.corrections.map((one) => ({
      ...one,
      name: "correct_many",
      fixed: { correction: one.id },
      extra: reason,
    })),
  ];
  return operations
    .filter(({ bulk, retired }) => bulk && !retired)
    .map(({ id, name, label, description, input, fixed, extra }) => (
      <ActionButton
        key={`${name} ${id}`}
        resource="characters"
        {...{ name, ids, label, description, fixed, onDone }}
        subject={ids.length === 1 ? "1 character" : `${ids.length} characters`}
        schema={schemaOf(input, extra)}
        button={{ size: "small" }}
      />
    ));
}
