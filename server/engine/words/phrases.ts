import type { Meaning } from "./meanings.ts";

/** The bindings of a name or a number, of a comparison, and of a whole clause. */
export const TIGHT = 9;
export const COMPARISON = 3;
const LOOSE = 0;

export const OPERATORS: Record<string, [words: string, binding: number]> = {
  or: ["or", 1],
  and: ["and", 2],
  "==": ["is", 3],
  "!=": ["is not", 3],
  "<": ["is below", 3],
  "<=": ["is at most", 3],
  ">": ["is above", 3],
  ">=": ["is at least", 3],
  in: ["is among", 3],
  "+": ["+", 4],
  "-": ["−", 4],
  "*": ["×", 5],
  "/": ["÷", 5],
  "%": ["modulo", 5],
};

export function bracketed({ text, binding = TIGHT }: Meaning, needed: number): string {
  return binding < needed ? `(${text})` : text;
}

const ROUNDINGS: Record<string, string> = {
  floor: "rounded down",
  ceil: "rounded up",
  round: "rounded",
  abs: "without its sign",
  sorted: "highest first",
};

const TOTALS: Record<string, string> = { sum: "total", highest: "highest", lowest: "lowest" };

/** A call in words. The second part of a function over a list is what it asks of each entry. */
export function callWords(name: string, parts: Meaning[]): Meaning {
  const [first = { text: "" }] = parts;
  const words = parts.map((part) => bracketed(part, LOOSE + 1));
  const [a, b, c] = words;
  const clause = (text: string, like?: Meaning): Meaning => ({ ...like, text, binding: LOOSE });
  const where = b === undefined ? "" : ` where ${b}`;
  const maybeClause = (text: string, like?: Meaning): Meaning =>
    b === undefined ? { ...like, text } : clause(text, like);

  if (name === "sum" && first.total) return { text: first.total };
  if (name in ROUNDINGS) return clause(`${a}, ${ROUNDINGS[name]}`);
  if (name in TOTALS) return maybeClause(`the ${TOTALS[name]} of ${b ? `${b} over ${a}` : a}`);
  switch (name) {
    case "if":
      return clause(choices(words), parts[1]);
    case "min":
      return clause(`the lower of ${words.join(" and ")}`);
    case "max":
      return clause(`the higher of ${words.join(" and ")}`);
    case "clamp":
      return clause(`${a}, kept between ${b} and ${c}`);
    case "has":
      return { text: `${a} is given`, negated: `${a} is not given`, binding: COMPARISON };
    case "revealed":
    case "signed":
      return first;
    case "unique":
      return clause(`${a}, each once`, first);
    case "total":
      return { text: `the total of ${a}` };
    case "same_name":
      return { text: `${a} is ${b}`, negated: `${a} is not ${b}`, binding: COMPARISON };
    case "count":
      return maybeClause(`the number of ${a}${where}`);
    case "any":
      return clause(`there is one of ${a}${where}`);
    case "all":
      return clause(`for all of ${a}, ${b}`);
    case "filter":
      return clause(`those of ${a}${where}`, first);
    case "each":
      return clause(`${b} for each of ${a}`);
    case "first":
    case "last":
      return maybeClause(`the ${name} of ${a}${where}`, first.entry?.());
    case "band":
      return clause(`the row of ${a} for ${b}`, first.entry?.());
    default:
      return { text: `${name}(${words.join(", ")})` };
  }
}

function choices([test, value, ...rest]: string[]): string {
  return value === undefined ? `otherwise ${test}` : `${value} if ${test}; ${choices(rest)}`;
}
