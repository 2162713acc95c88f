import {
  describeValue,
  type Fields,
  type Game,
  listed,
  type Sheet,
  type Values,
} from "../../server/engine/index.ts";

/** A filled-in form in one line, such as "Stealth, 3". */
export function describeInput(game: Game, fields: Fields, input: Values, sheet?: Sheet): string {
  return Object.entries(fields)
    .filter(([name]) => listed(input[name]).length > 0)
    .map(([name, field]) => describeValue(game, field, input[name], sheet))
    .join(", ");
}
