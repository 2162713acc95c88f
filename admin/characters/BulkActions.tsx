import type { ReactElement } from "react";
import { type Declaration, type Fields, formSchema, type Game } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { ActionButton } from "../actions/index.ts";
import { useReasonSchema } from "./reason.ts";

interface Props {
  game: Game;
  ids: string[];
  onDone: () => void;
}

type Operation = Declaration<"moves" | "corrections">;

function isBulk({ bulk, retired }: Operation): boolean {
  return Boolean(bulk && !retired);
}

/** The game's corrections and moves that work on many characters at once. */
export function BulkActions({ game, ids, onDone }: Props): ReactElement[] {
  const reason = useReasonSchema();
  function schemaOf(input: Fields | undefined, extra?: FormSchema): FormSchema {
    const own = formSchema(game, input, { mode: "form" });
    const required = [...(own.required ?? []), ...(extra?.required ?? [])];
    return { ...own, properties: { ...own.properties, ...extra?.properties }, required };
  }
  function shared({ label, description }: Operation) {
    const subject = ids.length === 1 ? "1 character" : `${ids.length} characters`;
    const button = { size: "small" } as const;
    return { resource: "characters", ids, label, description, subject, button, onDone } as const;
  }
  return [
    ...game.moves
      .filter(isBulk)
      .map((move) => (
        <ActionButton
          key={`move ${move.id}`}
          {...shared(move)}
          name="move_many"
          fixed={{ move: move.id }}
          schema={schemaOf(move.input)}
        />
      )),
    ...game.corrections
      .filter(isBulk)
      .map((correction) => (
        <ActionButton
          key={`correction ${correction.id}`}
          {...shared(correction)}
          name="correct_many"
          fixed={{ correction: correction.id }}
          schema={schemaOf(correction.input, reason)}
        />
      )),
  ];
}
