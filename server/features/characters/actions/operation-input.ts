import Type, { type TObject, type TProperties, type TString } from "typebox";
import { type Game, nearest } from "../../../engine/index.ts";
import { invalid } from "../../../runtime/index.ts";

const FIELDS = {
  purchases: "purchase",
  moves: "move",
  follow_ups: "follow_up",
  corrections: "correction",
} as const;

export function operationId(title: string): TString {
  return Type.String({ title, minLength: 1, maxLength: 100 });
}

/** The body of an action that runs a YAML operation, whose own input stands beside these fields. */
export function withOperationInput<Properties extends TProperties>(
  properties: Properties,
): TObject<Properties> {
  return Type.Object(properties, { additionalProperties: true });
}

export function findOperation<Kind extends keyof typeof FIELDS>(
  game: Game,
  kind: Kind,
  id: string,
): Game[Kind][number] {
  const operations: Game[Kind][number][] = game[kind];
  const found = operations.find((operation) => operation.id === id);
  if (found) return found;
  const suggestion = nearest(
    id,
    operations.map((operation) => operation.id),
  );
  const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
  throw invalid({ [FIELDS[kind]]: `${game.label} has no ${FIELDS[kind]} "${id}".${hint}` });
}
