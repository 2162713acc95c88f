import { isMap, isScalar, type Pair, parseDocument, type Scalar, type YAMLMap } from "yaml";
import type { RuleFile } from "../../server/compiler/index.ts";

export interface Mutant {
  name: string;
  file: RuleFile;
  /** The lines of the entry that was mistyped. A deletion leaves none. */
  lines?: [first: number, last: number];
  /** A misspelt name may be reported where it is used, with this as the suggestion. */
  misspelling?: string;
  /** The id of a row that the table no longer has. */
  gone?: string;
}

const WRONG_VALUES = ["four", "3 points", "1.5", "0", "-1", "true", "[2]"];
const NOT_CELLS = ["label", "description", "house", "common", "<<"];

function pairsOf(node: unknown): Pair<Scalar, Scalar>[] {
  return isMap(node) ? (node as YAMLMap<Scalar, Scalar>).items : [];
}

function inside(pair: Pair | undefined, key: string): Pair<Scalar, Scalar> | undefined {
  return pairsOf(pair?.value).find((each) => each.key.value === key);
}

/** For each setting, row, cell, column, table, check, field or derived value: the ways to spoil it. */
export function mutantsOf({ path, text }: RuleFile, isTable: boolean): Mutant[][] {
  const [top] = pairsOf(parseDocument(text).contents);
  const entries = pairsOf(top?.value);
  const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
  const spanOf = ({ key, value }: Pair<Scalar, Scalar>) =>
    [key.range?.[0] ?? 0, value?.range?.[1] ?? 0] as const;
  const spliced = (start: number, end: number, put: string) => ({
    path,
    text: text.slice(0, start) + put + text.slice(end),
  });

  function ofName(pair: Pair<Scalar, Scalar>, entry = pair): Mutant[] {
    const [start, end] = spanOf(pair);
    const key = String(pair.key.value);
    const name = `${path}:${lineAt(start)} ${key}`;
    const comma = /^, */.exec(text.slice(end))?.[0].length ?? 0;
    const lineEnd = text[end - 1] === "\n" ? "\n" : "";
    const misspelling = `${key}x`;
    const file = spliced(start, start + key.length, misspelling);
    return [
      { name: `${name} deleted`, file: spliced(start, end + comma, lineEnd) },
      { name: `${name} misspelt`, file, lines: linesOf(entry), misspelling },
    ];
  }

  function ofValue(pair: Pair<Scalar, Scalar> | undefined): Mutant[] {
    if (!pair || !isScalar(pair.value)) return [];
    const [start = 0, end = 0] = pair.value.range ?? [];
    return WRONG_VALUES.map((value) => ({
      name: `${path}:${lineAt(start)} ${pair.key.value}: ${value}`,
      file: spliced(start, end, value),
      lines: [lineAt(start), lineAt(start)],
    }));
  }

  function linesOf(pair: Pair<Scalar, Scalar>): Mutant["lines"] {
    const [start, end] = spanOf(pair);
    return [lineAt(start), lineAt(end - 1)];
  }

  const file = String(top?.key.value);
  if (file === "settings") {
    return entries.flatMap((entry) => [ofName(entry), ofValue(inside(entry, "value"))]);
  }
  if (file === "tables") {
    const columns = entries.flatMap((entry) => pairsOf(inside(entry, "columns")?.value));
    return [...entries, ...columns].map((each) => ofName(each));
  }
  if (["sheet", "derived", "checks", "currencies"].includes(file)) {
    return entries.map((entry) => ofName(entry));
  }
  if (!isTable) return [];
  return entries.flatMap((row) => {
    const cells = pairsOf(row.value).filter(({ key }) => !NOT_CELLS.includes(String(key.value)));
    const ofRow = ofName(row).map((mutant) => ({ ...mutant, gone: String(row.key.value) }));
    return [ofRow, ...cells.map((cell) => [...ofName(cell, row), ...ofValue(cell)])];
  });
}
