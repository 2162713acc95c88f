import { exactOdds, type OutcomeOdds } from "../checks/odds.ts";
import { orRefusal, type RuleError } from "../errors.ts";
import type { Declaration, Game } from "../format/game.ts";
import { compileFormula } from "../formula/compile.ts";
import { fixedValue } from "../formula/expr.ts";
import { Mistake, unknownName } from "../formula/mistake.ts";
import { print } from "../formula/print.ts";
import type { Scope } from "../formula/scope.ts";
import { Site } from "../formula/site.ts";
import { printable } from "../formula/template.ts";
import { nearest } from "../nearest.ts";
import type { Values } from "../values.ts";
import { ruleAddresses } from "./addresses.ts";
import { chapterScope } from "./values.ts";

export type ChapterPart =
  { markdown: string } | { show: string } | { odds: Declaration<"examples"> };

export interface WrittenChapter {
  id: string;
  title: string;
  parts: ChapterPart[];
}

const BLOCK = /^\s*\{\{\s*(show|odds) +([^{}\s]*)\s*\}\}\s*$/;
const VALUE = /\{\{([^{}]*)\}\}/g;
const RULE_LINK = /\]\(#([^()\s]*)\)/g;
const PUNCTUATION = /[!-/:-@[-`{-~]/g;

function requireAddress(address: string, known: string[]): void {
  if (known.includes(address)) return;
  const depth = address.split(".").findIndex((_step, index, steps) => {
    const start = steps.slice(0, index + 1).join(".");
    return !known.some((each) => `${each}.`.startsWith(`${start}.`));
  });
  const near = address.split(".")[depth] ?? address;
  throw new Mistake(`The rules have nothing at "${address}".`, near, nearest(address, known));
}

/** A label may hold anything, and stays text. */
function valueIn(source: string, scope: Scope): string {
  if (/^\s*(show|odds) /.test(source)) throw new Mistake("This needs a line of its own.", source);
  const expr = printable(compileFormula(source, scope));
  const value = fixedValue(expr);
  if (value === undefined) throw new Mistake("This has no value to print.", source.trim());
  return print(expr.type, value).replace(/\s+/g, " ").replace(PUNCTUATION, "\\$&");
}

function exampleOf({ examples }: Game, id: string): Declaration<"examples"> {
  const rolls = examples.filter(({ check }) => check !== undefined);
  const example = rolls.find((each) => each.id === id);
  if (example) return example;
  const ids = rolls.map((each) => each.id);
  throw unknownName(`examples.yaml has no example of a check called "${id}".`, id, ids);
}

/** The chances of an example's check, whatever dice the example gives it. */
export function oddsOf(game: Game, example: Declaration<"examples">): OutcomeOdds[] | RuleError {
  const { dice: _dice, ...input } = example.input ?? {};
  return orRefusal(() => exactOdds(game, example.check ?? "", input as Values));
}

/** Each chapter with its values filled in. A mistake is reported at its chapter and line, from 0. */
export function readChapters(game: Game, site = new Site([])): WrittenChapter[] {
  const texts = Object.entries(game.chapter_texts ?? {});
  if (texts.length === 0) return [];
  const scope = chapterScope(game);
  const addresses = ruleAddresses(game);
  const linkable = [...addresses, ...texts.map(([id]) => `chapters.${id}`)];

  function readLine(line: string, at: Site): ChapterPart | undefined {
    const [, kind, name = ""] = BLOCK.exec(line) ?? [];
    if (kind === "odds") return at.attempt(() => ({ odds: exampleOf(game, name) }));
    if (kind === "show") {
      at.attempt(() => requireAddress(name, addresses));
      return { show: name };
    }
    for (const [, address = ""] of line.matchAll(RULE_LINK)) {
      at.attempt(() => requireAddress(address, linkable));
    }
    if (line.replace(VALUE, "").includes("{{")) {
      at.report(new Mistake('This "{{" has no "}}" on its line.', "{{"));
    }
    const filled = line.replace(
      VALUE,
      (_, source) => at.attempt(() => valueIn(source, scope)) ?? "",
    );
    return { markdown: `${filled}\n` };
  }

  return texts.map(([id, text]) => {
    const [heading = "", ...lines] = text.split("\n");
    const title = /^# +(\S.*)/.exec(heading)?.[1]?.trim();
    if (!title) site.at(id, 0).report('A chapter starts with its title, as in "# Fights".');
    const parts: ChapterPart[] = [];
    for (const [index, line] of lines.entries()) {
      const [part, last] = [readLine(line, site.at(id, index + 1)), parts.at(-1)];
      if (part && last && "markdown" in part && "markdown" in last) last.markdown += part.markdown;
      else if (part) parts.push(part);
    }
    return { id, title: title ?? id, parts };
  });
}
