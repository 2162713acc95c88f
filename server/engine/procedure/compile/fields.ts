import type { Part } from "../../encounters/index.ts";
import type { Field } from "../../format/field.ts";
import type { PlayField } from "../../format/play-field.ts";
import type { Expr } from "../../formula/expr.ts";
import { iteration } from "../../formula/lambda.ts";
import { unknownName } from "../../formula/mistake.ts";
import type { Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import { BROKEN, FLAG, NONE, NUMBER, optional, TEXT, type ValueType } from "../../formula/types.ts";
import { programOf } from "../../program/index.ts";
import { createTable } from "../../tables.ts";
import { asList, member, type Value } from "../../values.ts";
import type { Frame } from "../frame.ts";
import { actorOf } from "../stage.ts";
import { entriesOf } from "./members.ts";
import type { EncounterDeclarations } from "./rules.ts";
import { compileSentence } from "./sentence.ts";

export interface DeclaredField {
  id: string;
  source: PlayField;
  type: ValueType;
  /** The field of a sheet that it is bounded and drawn like. */
  field: Field;
}

export interface Pickable {
  /** What a request sends for it. */
  id: string;
  value: Value;
}

export interface InputProgram extends DeclaredField {
  /** What a request calls it, such as `target_id`. */
  name: string;
  /** What a frame keeps it under, such as `input.target`. */
  key: string;
  initial: Expr | undefined;
  size: Expr | undefined;
  when: Expr | undefined;
  /** Its form reads nothing of the encounter, and so is always the same. */
  isFixed: boolean;
  picks?: {
    all(frame: Frame): Pickable[];
    offers(frame: Frame, value: Value): boolean;
    label(frame: Frame, value: Value): Part[];
  };
}

const KEYS_BY_TYPE: Record<PlayField["type"], (keyof PlayField)[]> = {
  number: ["min", "max"],
  track: ["size"],
  text: ["max", "paragraph"],
  flag: [],
  choice: ["table", "choices", "many", "max", "from", "offer", "shown"],
  actor: ["many", "max", "from", "offer", "shown"],
  entry: ["list", "of", "many", "max", "offer", "shown"],
};

function choiceType(
  { table: id, choices }: PlayField,
  book: EncounterDeclarations,
  site: Site,
): ValueType {
  const { tables } = programOf(book.game);
  const table = tables.get(id ?? "");
  if (id !== undefined && !table)
    site.at("table").report(unknownName(`There is no table "${id}".`, id, tables.keys()));
  if (id === undefined && !choices) site.report('A choice needs a "table" or "choices".');
  if (!choices) return table ? { kind: "row", table } : BROKEN;

  // Two fields with the same choices hold the same kind of value.
  const key = JSON.stringify([id, choices]);
  const rows = [
    ...(table?.rows ?? []),
    ...Object.entries(choices).map(([each, label]) => ({ id: each, label })),
  ];
  const name = [id ?? [], Object.keys(choices)].flat().join(", ");
  const made = book.choices.get(key) ?? {
    ...createTable(`[${name}]`, "the choices", rows),
    members: id ? [id] : [],
  };
  book.choices.set(key, made);
  return { kind: "row", table: made };
}

function singleType(source: PlayField, book: EncounterDeclarations, site: Site): ValueType {
  if (source.type === "choice") return choiceType(source, book, site);
  if (source.type !== "entry") {
    return { number: NUMBER, track: NUMBER, text: TEXT, flag: FLAG, actor: book.actor }[
      source.type
    ];
  }
  const { list = "" } = source;
  const type = book.entries.get(list);
  if (!type)
    site
      .at("list")
      .report(
        unknownName(`The sheet has no list of records "${list}".`, list, book.entries.keys()),
      );
  return type ?? BROKEN;
}

function plainField({ type, min, max, paragraph, optional }: PlayField): Field {
  if (type === "number" || type === "track") return { type: "number", min, max, optional };
  if (type === "text") return { type, max_length: max, paragraph, optional };
  return type === "flag" ? { type } : { type: "choice", table: "", optional };
}

function declareField(
  id: string,
  source: PlayField,
  book: EncounterDeclarations,
  site: Site,
): DeclaredField {
  const special = new Set(Object.values(KEYS_BY_TYPE).flat());
  for (const key of special) {
    if (source[key] === undefined || KEYS_BY_TYPE[source.type].includes(key)) continue;
    site.at(key).report(`A field of type ${source.type} cannot have "${key}".`);
  }
  if (source.type === "track" && source.size === undefined) site.report('A track needs a "size".');
  const [single, field] = [singleType(source, book, site), plainField(source)];
  if (source.many) {
    return {
      id,
      source,
      type: { kind: "list", of: single, fallback: [] },
      field: { type: "list", of: field },
    };
  }
  const type =
    source.type === "flag"
      ? { ...single, fallback: false }
      : optional(single, source.optional === true);
  return { id, source, type, field };
}

/** A field that is stored. An actor can leave, so one that names an actor can always be empty. */
export function declareStored(
  id: string,
  source: PlayField,
  book: EncounterDeclarations,
  site: Site,
): DeclaredField {
  if (source.type === "entry") site.at("type").report("Only an input can be an entry.");
  return declareField(
    id,
    source.type === "actor" ? { ...source, optional: true } : source,
    book,
    site,
  );
}

function compileAll(
  { source }: DeclaredField,
  single: ValueType,
  scope: Scope,
  book: EncounterDeclarations,
  site: Site,
): (frame: Frame) => Pickable[] {
  const listOf = (key: "from" | "of", of: ValueType): Expr | undefined =>
    source[key] === undefined
      ? undefined
      : site.at(key).formula(source[key], scope, { kind: "list", of });
  if (source.type === "entry") {
    const bearers = listOf("of", book.actor);
    if (!bearers && !scope.names.has("me"))
      site.report('Say whose entries these are, as in "of: actors".');
    return (frame) =>
      asList(bearers?.run(frame) ?? [frame.me]).flatMap((id) =>
        entriesOf(frame, actorOf(frame.stage, id), source.list ?? "").map((value) => ({
          // Two NPCs from one stat block arrive with the same entries.
          id: `${bearers ? `${id}/` : ""}${member(value, "id")}`,
          value,
        })),
      );
  }
  const from = listOf("from", single);
  const rows =
    single.kind === "row" ? single.table.rows.filter(({ retired }) => !retired) : undefined;
  const pickables = (ids: Value[]): Pickable[] => ids.map((id) => ({ id: String(id), value: id }));
  if (from) return (frame) => pickables([...new Set(asList(from.run(frame)))]);
  const all = rows && pickables(rows.map(({ id }) => id));
  return (frame) => all ?? pickables(frame.stage.state.actors.map(({ id }) => id));
}

export function compileInput(
  declared: DeclaredField,
  scope: Scope,
  book: EncounterDeclarations,
  site: Site,
): InputProgram {
  const { id, source, type } = declared;
  const formula = (key: "size" | "when", wanted: ValueType): Expr | undefined =>
    source[key] === undefined ? undefined : site.at(key).formula(source[key], scope, wanted);
  const isRecord = source.type === "actor" || source.type === "entry";
  const initial =
    source.default === undefined
      ? undefined
      : site.at("default").value(source.default, scope, type);
  const program: InputProgram = {
    ...declared,
    key: id,
    name: isRecord ? `${id}_${source.many ? "ids" : "id"}` : id,
    initial,
    isFixed: !isRecord && source.from === undefined && !initial?.reads.size,
    size: formula("size", NUMBER),
    when: formula("when", FLAG),
  };
  if (source.when !== undefined && !source.optional)
    site.at("when").report('Only an optional input has a "when".');
  const single = optional(type.kind === "list" ? type.of : type, false);
  if (!isRecord && source.type !== "choice") return program;
  if (single.kind === "broken") return program;

  const each = iteration(scope, { valueType: single, keyType: NONE }, ["it"]);
  const offer = site.at("offer").formula(source.offer ?? true, each.scope, FLAG);
  let shownReads = false;
  const watched = site.at("shown").watchedBy((expr) => {
    shownReads ||= expr.reads.size > 0;
  });
  const shown = compileSentence(source.shown ?? "{it}", each, watched);
  const withIt =
    <Result>(work: (frame: Frame) => Result) =>
    (frame: Frame, value: Value): Result => {
      each.enter([value, 0]);
      return work(frame);
    };
  const all = compileAll(declared, single, scope, book, site);
  return {
    ...program,
    isFixed: program.isFixed && offer.reads.size === 0 && !shownReads,
    picks: { all, offers: withIt((frame) => offer.run(frame) === true), label: withIt(shown) },
  };
}

/** Inputs that are read as `PREFIX.NAME`. */
export function compileInputs(
  prefix: string,
  sources: Record<string, PlayField> = {},
  { scope, book }: { scope: Scope; book: EncounterDeclarations },
  site: Site,
): InputProgram[] {
  return Object.entries(sources)
    .filter(([, { retired }]) => !retired)
    .map(([id, source]) => ({
      ...compileInput(declareField(id, source, book, site.at(id)), scope, book, site.at(id)),
      key: `${prefix}.${id}`,
    }));
}
