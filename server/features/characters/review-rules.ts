import {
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

export function reviewCharacter(
  character: Pick<Character, "id" | "name" | "sheet" | "balances" | "flagged">,
  live: Game,
  next: Game | undefined,
): RuleFinding[] {
  const { id, name, balances } = character;
  const finding = (verdict: RuleFinding["verdict"], message: string): RuleFinding => ({
    verdict,
    message: `${name}: ${message}`,
    resource: "characters",
    record_id: id,
  });
  if (!next)
    return [finding("veto", `the game ${live.label} is gone, and this sheet belongs to it.`)];

  const sheet = completeSheet(next, character.sheet, balances);
  const opened = Object.fromEntries(next.currencies.map((one) => [one.id, balances[one.id] ?? 0]));
  const violations = findSheetViolations(next, { sheet, balances: opened });
  const fields = new Set(droppedFields(sheetFields(live), sheetFields(next), character.sheet));
  const currencies = live.currencies.filter((one) => balances[one.id] && !(one.id in opened));
  const dropped = [
    ...violations.filter(({ rule }) => rule === UNKNOWN_ROW).map(({ message }) => message),
    ...[...fields].map((label) => `the field ${label} is gone, and this sheet uses it.`),
    ...currencies.map(
      ({ label }) => `the currency ${label} is gone, and this character holds some.`,
    ),
  ];
  if (dropped.length > 0) {
    return dropped.map((message) => finding("veto", `${message} Keep it, with "retired: true".`));
  }

  const known = character.flagged ? findSheetViolations(live, character) : [];
  const fresh = violations.filter((one) => !known.some(({ message }) => message === one.message));
  return fresh.length > 0 ? [finding("flag", fresh.map(({ message }) => message).join(" "))] : [];
}

/** Vetoes rules that drop what a sheet uses, and flags each sheet that they would newly forbid. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const findings: RuleFinding[] = [];
  const pace = new Pace();
  for (const live of context.rules.games) {
    const successor = next.games.find(({ id }) => id === live.id);
    for await (const page of characterPages(context, live.id)) {
      for (const character of page) {
        if (pace.isDue) await pace.pause();
        const found = reviewCharacter(character, live, successor);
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
