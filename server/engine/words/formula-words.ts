import type { FormulaSource } from "../format/common.ts";
import { child, type Node, parse } from "../formula/parse.ts";
import type { Game } from "../index.ts";
import { type Meaning, type Names, partOf, wordsFor } from "./meanings.ts";
import { bracketed, COMPARISON, callWords, OPERATORS, TIGHT } from "./phrases.ts";

/** Where a formula stands: its game, and the names in reach. */
export interface Place {
  game: Game;
  names: Names;
}

/** `floor(stats.dur / 2)` is "DUR ÷ 2, rounded down". */
export function formulaWords(source: FormulaSource, place: Place): string {
  return meaningOf(source, place).text;
}

/** Text with formulas in braces. A blank to be filled in is shown in square brackets. */
export function templateWords(template: string, place: Place): string {
  return template.replace(/\{([^{}]+)\}/g, (_, source: string) => {
    const words = formulaWords(source, place);
    return Number.isNaN(Number(words)) ? `[${words}]` : words;
  });
}

export function meaningOf(source: FormulaSource, place: Place): Meaning {
  return read(parse(String(source)), place);
}

function read(node: Node, place: Place): Meaning {
  const part = (inner: Parameters<typeof child>[0]): Meaning => read(child(inner), place);
  switch (node.type) {
    case "Literal":
      if (typeof node.value === "boolean") return { text: node.value ? "yes" : "no" };
      return { text: typeof node.value === "string" ? rowWords(node.value, place) : node.raw };
    case "Identifier":
      return place.names[node.name]?.() ?? { text: rowWords(node.name, place) };
    case "ArrayExpression":
      return {
        text: `(${node.elements.map((element) => part(element).text).join(", ") || "none"})`,
      };
    case "UnaryExpression": {
      const operand = part(node.argument);
      if (node.operator === "-") return { text: `−${bracketed(operand, TIGHT)}` };
      const text = operand.negated ?? `${bracketed(operand, TIGHT)} does not apply`;
      return { text, binding: COMPARISON };
    }
    case "BinaryExpression":
      return joined(node.operator, part(node.left), part(node.right));
    case "MemberExpression": {
      const holder = part(node.object);
      const owner = bracketed(holder, TIGHT);
      if (node.computed) {
        return {
          ...holder.entry?.(),
          text: `${owner} for ${bracketed(part(node.property), TIGHT)}`,
          binding: TIGHT - 1,
        };
      }
      const name = String(node.property.name);
      return holder.member?.(name, owner) ?? { text: partOf(owner, wordsFor(name)) };
    }
    case "CallExpression":
      return readCall(String(node.callee.name), node.arguments.map(child), place);
    default:
      throw new Error(`A checked formula has no ${node.type}.`);
  }
}

function joined(operator: string, left: Meaning, right: Meaning): Meaning {
  if (operator === "??") {
    // To a reader, what is not there adds nothing and does not hold.
    if (right.text === "0" || right.text === "no") return left;
    return { ...left, text: `${bracketed(left, TIGHT)} (or else ${right.text})`, binding: TIGHT };
  }
  const [words, binding] = OPERATORS[operator] ?? [operator, 0];
  // Few readers know that "and" comes before "or".
  const side = (part: Meaning, needed: number): string =>
    operator === "or" && part.binding === OPERATORS.and?.[1]
      ? `(${part.text})`
      : bracketed(part, needed);
  const text = `${side(left, binding)} ${words} ${side(right, binding + 1)}`;
  return { text, binding, entry: left.entry };
}

function readCall(name: string, nodes: Node[], place: Place): Meaning {
  const [first, second] = nodes;
  if (!first || second?.type !== "BinaryExpression" || second.operator !== "=>") {
    return callWords(
      name,
      nodes.map((node) => read(node, place)),
    );
  }
  const list = read(first, place);
  const parameters = child(second.left);
  const [entry, key] = (
    parameters.type === "Identifier" ? [parameters] : parameters.expressions
  ) as Node[];
  const names = { ...place.names };
  if (entry?.type === "Identifier")
    names[entry.name] = () => ({ ...list.entry?.(), text: spoken(entry.name) });
  if (key?.type === "Identifier") names[key.name] = () => ({ text: spoken(key.name) });
  return callWords(name, [list, read(child(second.right), { ...place, names })]);
}

/** A one-letter name means nothing to a reader. */
function spoken(parameter: string): string {
  return parameter.length === 1 ? "that one" : `the ${parameter.replaceAll("_", " ")}`;
}

/** The label of the row with this id, where the tables agree on one. */
function rowWords(id: string, { game }: Place): string {
  const rows = Object.values(game.rows).flat();
  const labels = new Set(rows.filter((row) => row.id === id).map((row) => row.label));
  const [label] = labels;
  return label !== undefined && labels.size === 1 ? label : wordsFor(id);
}
