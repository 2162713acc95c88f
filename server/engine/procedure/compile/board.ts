import type { Expr } from "../../formula/expr.ts";
import type { Site } from "../../formula/site.ts";
import { printable } from "../../formula/template.ts";
import { NUMBER, type RuleTable } from "../../formula/types.ts";
import { checkKnown } from "../../program/compile-follow-up.ts";
import type { EncounterDeclarations } from "./rules.ts";
import { compileSentence, type Sentence } from "./sentence.ts";

export interface BoardProgram {
  gauges: {
    id: string;
    label: string;
    kind: "harm" | "resource";
    value: Expr;
    max: Expr;
    word: Expr | undefined;
  }[];
  facts: { label: string; text: Sentence }[];
  /** The field that says where an actor stands, and the places in their line. */
  positions: { field: string; table: RuleTable } | undefined;
}

export function compileBoard(
  { game, fields, scopes }: EncounterDeclarations,
  site: Site,
): BoardProgram {
  const { gauges = {}, facts = {}, positions } = game.encounters ?? {};
  const { own: scope } = scopes();
  const places = [...fields.values()].filter(
    ({ type, source }) => type.kind === "row" && !source.shared && !source.visibility,
  );
  if (positions)
    checkKnown(
      positions,
      places.map(({ id }) => id),
      "public choice among the fields called",
      site.at("positions"),
    );
  const type = fields.get(positions ?? "")?.type;
  const inUse = <Each extends { retired?: boolean }>(all: Record<string, Each>): [string, Each][] =>
    Object.entries(all).filter(([, { retired }]) => !retired);
  const tracks = [...fields.values()].flatMap(
    ({ id, source: { type, label, shared, size = 0 } }) =>
      type === "track" && label && !shared && !gauges[id]
        ? [[id, { label, kind: "resource", value: id, max: size }] as const]
        : [],
  );
  return {
    gauges: inUse<(typeof gauges)[string]>({ ...Object.fromEntries(tracks), ...gauges }).map(
      ([id, { label, kind, value, max, word }]) => {
        const at = site.at("gauges", id);
        const said = word === undefined ? undefined : at.at("word").formula(word, scope);
        return {
          id,
          label,
          kind,
          value: at.at("value").formula(value, scope, NUMBER),
          max: at.at("max").formula(max, scope, NUMBER),
          word:
            said?.type.kind === "broken" ? said : said && at.at("word").expr(() => printable(said)),
        };
      },
    ),
    facts: inUse(facts).map(([id, { label, text }]) => ({
      label,
      text: compileSentence(text, { scope }, site.at("facts", id, "text")),
    })),
    positions:
      positions && type?.kind === "row" ? { field: positions, table: type.table } : undefined,
  };
}
