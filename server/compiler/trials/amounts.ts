import { boundsOf, type Game } from "../../engine/index.ts";
import { type Path, startsWith } from "../diagnostic.ts";

/** A formula whose result play refuses unless it is a whole number within these bounds. */
export interface Amount {
  noun: string;
  min: number;
  max: number;
}

function amount(noun: string, { min = -Infinity, max = Infinity } = {}): Amount {
  return { noun, min, max };
}

/** What the formula at this path must come to, if it is such an amount. */
export function amountAt(game: Game, path: Path): Amount | undefined {
  const [file, id, key, , part] = path;
  if (key === "cost") return amount("price");
  if (key === "effects" && part === "value") return amount("value for the sheet");
  if (file === "checks" && key === "dice") return amount("number of dice", { min: 0 });
  if (file === "currencies" && key === "opening") return amount("opening balance", { min: 0 });
  if (file === "currencies" && key === "suggested") return amount("payout");
  if (file === "sheet" && key === "start") {
    const field = game.sheet.find((each) => each.id === id);
    const isNumber = field?.type === "number" || field?.type === "track";
    return amount("starting value", isNumber ? boundsOf(field) : {});
  }
  // The margin between two scores is given to a move as a number input.
  const { move = "", score = "" } = game.encounters?.contests ?? {};
  const isScore = startsWith(path, ["moves", move, "values", score]) && part !== "terms";
  return isScore ? amount("score") : undefined;
}
