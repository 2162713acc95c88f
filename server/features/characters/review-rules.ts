import { isDeepStrictEqual } from "node:util";
import {
  type Balances,
  type CharacterState,
  completeSheet,
  type Field,
  type Fields,
  findSheetViolations,
  type Game,
  isValues,
  labelOf,
  member,
  sameValue,
  sheetFields,
  UNKNOWN_ROW,
  type Value,
} from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type Context,
  type FinishedAction,
  Pace,
  type RuleFinding,
  type WriteContext,
} from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import { type Character, characterPages } from "./character.ts";
import { DETAILS_WITHHELD, seesMessages, sightOf } from "./views/visible.ts";

function isInUse(field: Field, value: Value): boolean {
  if (value === undefined || sameValue(value, field.default as Value)) return false;
  return typeof value === "object" ? Object.keys(value).length > 0 : value !== false;
}

/** The labels of the fields, at any depth, that hold something and that `next` lacks. */
function droppedFields(live: Fields, next: Fields, values: Value): string[] {
  const dropped: string[] = [];
  for (const [name, field] of Object.entries(live)) {
    const value = member(values, name);
    const kept = Object.hasOwn(next, name) ? next[name] : undefined;
    if (kept) dropped.push(...droppedInside(field, kept, value));
    else if (isInUse(field, value)) dropped.push(labelOf(field, name));
  }
  return dropped;
}

function droppedInside(live: Field, next: Field, value: Value): string[] {
  if (live.type === "record" && next.type === "record") {
    return droppedFields(live.fields, next.fields, value);
  }
  if (!("of" in live && "of" in next)) return [];
  if (live.of.type !== "record" && !("of" in live.of)) return [];
  const entries = Array.isArray(value) || isValues(value) ? Object.values(value) : [];
  return entries.flatMap((entry) => droppedInside(live.of, next.of, entry));
}

type Reviewed = Pick<Character, "id" | "name" | "sheet" | "balances" | "flagged">;

export interface Review {
  findings: RuleFinding[];
  /** The character as the new rules would read it, unless they are vetoed. */
  after?: CharacterState;
}

function findingOn(
  { id, name }: Reviewed,
  verdict: RuleFinding["verdict"],
  message: string,
): RuleFinding {
  return { verdict, message: `${name}: ${message}`, resource: "characters", record_id: id };
}

/** A character as other rules would read it, with their new fields and currencies. */
export function readUnder(next: Game, { sheet, balances: held }: CharacterState): CharacterState {
  const balances: Balances = {};
  for (const { id } of next.currencies) balances[id] = held[id] ?? 0;
  return { sheet: completeSheet(next, sheet, balances), balances };
}

/** Says what would become of each sheet if `next` replaced `live`. */
export function reviewerOf(live: Game, next: Game | undefined): (character: Reviewed) => Review {
  if (!next) {
    const message = `the game ${live.label} is gone, and this sheet belongs to it.`;
    return (character) => ({ findings: [findingOn(character, "veto", message)] });
  }
  const fieldsAtRisk = isDeepStrictEqual(live.sheet, next.sheet) ? {} : sheetFields(live);
  const goneCurrencies = live.currencies.filter(
    ({ id }) => !next.currencies.some((kept) => kept.id === id),
  );

  return (character) => {
    const after = readUnder(next, character);
    const violations = findSheetViolations(next, after);
    const goneFields = new Set(droppedFields(fieldsAtRisk, sheetFields(next), character.sheet));
    const dropped = [
      ...violations.filter(({ rule }) => rule === UNKNOWN_ROW).map(({ message }) => message),
      ...[...goneFields].map((label) => `the field ${label} is gone, and this sheet uses it.`),
      ...goneCurrencies
        .filter(({ id }) => character.balances[id])
        .map(({ label }) => `the currency ${label} is gone, and this character holds some.`),
    ];
    if (dropped.length > 0) {
      const vetoes = dropped.map((message) => `${message} Keep it, with "retired: true".`);
      return { findings: vetoes.map((message) => findingOn(character, "veto", message)) };
    }

    const known = character.flagged ? findSheetViolations(live, character) : [];
    const fresh = violations
      .map(({ message }) => message)
      .filter((message) => !known.some((one) => one.message === message));
    const findings = fresh.length > 0 ? [findingOn(character, "flag", fresh.join(" "))] : [];
    return { findings, after };
  };
}

/** Vetoes rules that drop what a sheet uses, and flags each sheet that they would newly forbid. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const findings: RuleFinding[] = [];
  const pace = new Pace();
  for (const live of context.rules.games) {
    const successor = next.games.find(({ id }) => id === live.id);
    const review = reviewerOf(live, successor);
    for await (const page of characterPages(context, live.id)) {
      for (const character of page) {
        if (pace.isDue) await pace.pause();
        const found = review(character).findings;
        const [first] = found;
        if (!first) continue;
        const withheld = { ...first, message: `${character.name}: ${DETAILS_WITHHELD}` };
        findings.push(
          ...(seesMessages(character, sightOf(character, context)) ? found : [withheld]),
        );
      }
    }
  }
  return findings;
}

/** Once other rules are live, marks the sheets that they forbid. No sheet is rewritten. */
export async function flagAfterPublishing(
  context: WriteContext,
  { changes }: FinishedAction,
): Promise<void> {
  if (!changes.some(({ resource }) => resource === "rule_versions")) return;
  const { tx } = context;
  const rules = await context.runtime.rules.live(tx);
  await tx.updateTable("characters").set({ flagged: 0 }).where("flagged", "=", 1).execute();
  const pace = new Pace();
  for (const game of rules.games) {
    for await (const page of characterPages({ db: tx, rules }, game.id)) {
      const broken: string[] = [];
      for (const character of page) {
        if (pace.isDue) await pace.pause();
        if (findSheetViolations(game, character).length > 0) broken.push(character.id);
      }
      for (const ids of batches(broken)) {
        await tx.updateTable("characters").set({ flagged: 1 }).where("id", "in", ids).execute();
      }
    }
  }
}
