import type { Condition, Count } from "../../format/turns.ts";
import type { Expr } from "../../formula/expr.ts";
import { unknownName } from "../../formula/mistake.ts";
import { onDemand, type Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import {
  FLAG,
  isScalar,
  NUMBER,
  optional,
  type RecordType,
  TEXT,
  type ValueType,
} from "../../formula/types.ts";
import { programOf } from "../../program/index.ts";
import { createTable } from "../../tables.ts";
import { member, type Value } from "../../values.ts";
import { type Frame, keptValue, noteSecret, opened } from "../frame.ts";
import { type FamilyMember, kindsOf } from "./families.ts";
import { compileInput, type DeclaredField, declareStored, type InputProgram } from "./fields.ts";
import type { EncounterDeclarations } from "./rules.ts";
import { compileLabel, compileSentence, type Sentence } from "./sentence.ts";
import { type Steps, withName } from "./step-parts.ts";
import { compileSteps } from "./steps.ts";

interface AppliedProgram {
  fields: InputProgram[];
  lasts: Expr;
  apartBy: Expr;
  endsWhen: Expr | undefined;
  fixed: Expr;
  starts: () => Steps;
  ends: () => Steps;
  runsOut: () => Steps;
}

/** Its parts are compiled on demand, since formulas and steps name conditions in turn. */
export interface ConditionProgram extends FamilyMember<Condition> {
  /** How formulas read one that was applied. */
  type: RecordType;
  counts: Count;
  /** Set where it follows from a formula. */
  when: (() => Expr) | undefined;
  label: () => Sentence;
  look: () => { note: Sentence; tone: Expr };
  applied: () => AppliedProgram;
}

const TONES = ["bad", "good", "neutral"].map((id) => ({ id, label: id }));
const TONE: ValueType = { kind: "row", table: createTable("tones", "Tones", TONES) };

const APPLIED_KEYS = [
  ...["table", "fields", "lasts", "counts", "again", "apart_by", "ends_when", "fixed"],
  ...["quiet", "starts", "ends", "runs_out", "kept_in"],
] as (keyof Condition)[];

function recordType(
  { table, at }: FamilyMember<Condition>,
  own: DeclaredField[],
  { actor }: EncounterDeclarations,
): RecordType {
  const fields: RecordType["fields"] = {
    id: TEXT,
    bearer: actor,
    source: optional(actor),
    turns_left: optional(NUMBER),
    kind: table ? { kind: "row", table } : TEXT,
  };
  for (const { id, type } of own) {
    if (id in fields) at("fields").at(id).report(`Every condition has "${id}" already.`);
    fields[id] = type;
  }
  function read(frame: Frame, record: Value, name: string): Value {
    const field = own.find(({ id }) => id === name);
    if (field?.source.visibility)
      noteSecret(frame, String(member(record, "bearer")), field.source.visibility);
    return field ? opened(frame, field.type, member(record, name)) : member(record, name);
  }
  return { kind: "record", fields, role: "condition", read: read as RecordType["read"] };
}

function checkKeys(
  { id, family, source, table, at }: FamilyMember<Condition>,
  { game }: EncounterDeclarations,
): void {
  const all = Object.values(game.encounters?.conditions ?? {});
  // A table that is not there may have been meant to give the label.
  const mayBeRow = all.some(
    (each) => each.table && !game.tables.some(({ id }) => id === each.table),
  );
  const stray = source.when === undefined ? undefined : APPLIED_KEYS.find((key) => key in source);
  if (stray) at(stray).report(`A condition that follows from "when" cannot have "${stray}".`);
  if (!source.label && !mayBeRow) {
    // Or it adds to a row, which has been misspelt here or in its table.
    const rows = all.flatMap((each) => game.rows[each.table ?? ""] ?? []).map((row) => row.id);
    at("label").report(unknownName(`"${id}" needs a "label".`, id, rows));
  }
  if (id !== family && game.encounters?.conditions?.[id]?.fields) {
    at("fields").report(`The rows of one table have the same fields. Move these to "${family}".`);
  }
  if (source.counts && source.counts !== "round_ends" && !game.encounters?.turns) {
    at("counts").report('Without "turns", a duration counts as the round ends.');
  }
  const place = game.sheet.find((field) => field.id === source.kept_in);
  const fits = table
    ? place?.type === "list" && place.of.type === "choice" && place.of.table === table.id
    : place?.type === "flag";
  if (source.kept_in && !fits) {
    at("kept_in").report(
      `The sheet needs "${source.kept_in}" to be ${table ? `a list of ${table.id}` : "a flag"}.`,
    );
  }
}

function compileApplied(
  kind: FamilyMember<Condition>,
  own: DeclaredField[],
  scope: Scope,
  book: EncounterDeclarations,
): AppliedProgram {
  const { id, source, at } = kind;
  const steps = (key: "starts" | "ends" | "runs_out"): (() => Steps) =>
    onDemand(id, () => compileSteps(source[key] ?? [], { scope, book }, at(key)));
  const apartBy = at("apart_by").formula(source.apart_by ?? "none", scope);
  if (
    apartBy.type.kind === "text" ||
    !(isScalar(apartBy.type) || ["none", "broken"].includes(apartBy.type.kind))
  ) {
    at("apart_by").report("This must be an actor, a row, a number or a flag.");
  }
  return {
    fields: own.map((field) =>
      compileInput(field, book.scopes().own, book, at("fields").at(field.id)),
    ),
    lasts: at("lasts").formula(source.lasts ?? "none", scope, optional(NUMBER)),
    apartBy,
    endsWhen:
      source.ends_when === undefined
        ? undefined
        : at("ends_when").formula(source.ends_when, scope, FLAG),
    fixed: at("fixed").formula(source.fixed ?? false, scope, FLAG),
    starts: steps("starts"),
    ends: steps("ends"),
    runsOut: steps("runs_out"),
  };
}

export function declareConditions(book: EncounterDeclarations, site: Site): ConditionProgram[] {
  const { encounters } = book.game;
  const families = new Map<string, { own: DeclaredField[]; type: RecordType }>();
  return kindsOf(encounters?.conditions, programOf(book.game).tables, site).map((kind) => {
    const { id, source, family, at } = kind;
    checkKeys(kind, book);
    if (!families.has(family)) {
      const written = Object.entries(encounters?.conditions?.[family]?.fields ?? {});
      const own = written.map(([name, field]) =>
        declareStored(name, field, book, site.at(family, "fields", name)),
      );
      families.set(family, { own, type: recordType(kind, own, book) });
    }
    const { own, type } = families.get(family) as { own: DeclaredField[]; type: RecordType };
    const { when } = source;
    const scope = (): Scope =>
      when === undefined
        ? withName(book.scopes().own, "it", keptValue("it", type))
        : book.scopes().own;
    return {
      ...kind,
      type,
      counts: source.counts ?? (encounters?.turns ? "turn_ends" : "round_ends"),
      when:
        when === undefined
          ? undefined
          : onDemand(id, () => at("when").formula(when, scope(), FLAG)),
      label: onDemand(id, () => compileLabel(source.label ?? id, scope(), at("label"))),
      look: onDemand(id, () => ({
        note: compileSentence(source.note ?? "", { scope: scope() }, at("note")),
        tone: at("tone").value(source.tone ?? "bad", scope(), TONE),
      })),
      applied: onDemand(id, () => compileApplied(kind, own, scope(), book)),
    };
  });
}

/** Compiles whatever nothing has asked for yet, so that its mistakes are found too. */
export function finishCondition({ when, label, look, applied }: ConditionProgram): void {
  when?.();
  label();
  look();
  const { starts, ends, runsOut } = applied();
  for (const compile of [starts, ends, runsOut]) compile();
}
