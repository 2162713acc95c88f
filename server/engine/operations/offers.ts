import { choicesOf } from "../display/form-schema.ts";
import type { Fields } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import { type OperationKind, operationProgram } from "../program/index.ts";
import type { CharacterState } from "../sheet/standing.ts";
import type { Balances } from "../values.ts";
import { inspectOperation } from "./inspect.ts";
import type { OperationRequest } from "./run.ts";

/** One thing that a character could buy, apply for or do. */
export interface Offer {
  id: string;
  label: string;
  target: string | null;
  target_label: string | null;
  /** Null where it depends on the rest of the form. */
  cost: Balances | null;
  /** What it would be called in the history. */
  summary: string | null;
  /** Why it is locked, or null. */
  blocked: string | null;
}

/** Each operation of a kind, once for each `target` that it offers. */
export function listOffers(
  game: Game,
  kind: OperationKind,
  state: CharacterState & Pick<OperationRequest, "today" | "reader">,
): Offer[] {
  const live = game[kind].filter((operation) => !operation.retired);
  return live.flatMap(({ id, label, input: fields }) => {
    const field = fields?.target;
    const picks = field?.type === "choice" || field?.type === "entry";
    const targets = picks ? choicesOf(game, field, { mode: "form", facts: state }) : [undefined];
    return targets.map((target) => {
      const isAsked = Object.keys(fields ?? {}).length > 0;
      const input = target ? { target: target.id } : undefined;
      const { violations, cost, summary } = inspectOperation(game, {
        ...state,
        kind,
        id,
        input: isAsked ? input : {},
      });
      const blocked = violations.map(({ message }) => message).join(" ") || null;
      return {
        id,
        label,
        target: target?.id ?? null,
        target_label: target?.label ?? null,
        cost,
        summary: summary ?? null,
        blocked,
      };
    });
  });
}

/** What an operation asks for. A player is never asked for an input that is marked `staff`, nor a character for one marked `npc`. */
export function inputFields(
  game: Game,
  kind: OperationKind,
  id: string,
  asker: "player" | "staff",
): Fields {
  const fields = Object.entries(operationProgram(game, kind, id).source.input ?? {});
  return Object.fromEntries(
    fields.filter(([, field]) => !field.npc && (asker === "staff" || !field.staff)),
  );
}
