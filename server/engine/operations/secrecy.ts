// One rule says who may read an operation's figures and texts: whoever may read every value that
// they rest on. It goes by the formulas and not by the numbers, so what is left out says nothing.
// Dice, outcomes and values marked `revealed` rest on nothing.

import { type ByFigure, overlap, readsOf } from "../checks/redact.ts";
import { recordOfList } from "../display/describe.ts";
import type { Violation } from "../errors.ts";
import { holdsHidden } from "../fields/secrets.ts";
import { UNKNOWN_ROW } from "../fields/violations.ts";
import { deepVisibility, maySee, strictest, visibilityOf } from "../fields/visibility.ts";
import { WORKED_OUT } from "../figures.ts";
import type { EntryField, Field } from "../format/field.ts";
import type { Game } from "../format/game.ts";
import type { CheckUseProgram, OperationProgram } from "../program/compile-operation.ts";
import { currencyVisibility } from "../program/figure-visibility.ts";
import { type OperationKind, operationProgram, programOf } from "../program/index.ts";
import type { Visibility } from "../rules/platform.ts";
import { asList, mapEntries, member, type Sheet, type Values } from "../values.ts";
import { mayLackEntries } from "./foresight.ts";
import { inputsOf, readsOfRule } from "./rule-reads.ts";

/** An operation as it was asked for. */
export interface Occasion {
  kind: OperationKind;
  id: string;
  /** Nothing on an NPC's sheet is public but its name. */
  npc?: boolean | undefined;
  /** Without it, any entry that can be staff only is taken to be so. */
  sheet?: Sheet | undefined;
  input?: Values | undefined;
}

export class Secrecy {
  readonly #program: OperationProgram;

  constructor(
    private readonly game: Game,
    private readonly occasion: Occasion,
  ) {
    this.#program = operationProgram(game, occasion.kind, occasion.id);
  }

  /** Who may read what rests on these. */
  of(reads: Iterable<string>): Visibility {
    return strictest([...reads].map((read) => this.#ofRead(read.split("."))));
  }

  ofSummary(): Visibility {
    return this.of(this.#program.summary?.reads ?? []);
  }

  /** Who may know each input that one of its checks is given, by dotted path. */
  ofInputs(useId: string): { input: string; visibility: Visibility }[] {
    const use = this.#use(useId);
    const given = use ? inputsOf(this.#program, use) : [];
    return given.map(({ input, reads }) => ({ input, visibility: this.of(reads) }));
  }

  /** Who may read each figure and term of one of its checks. */
  ofFigures(useId: string): ByFigure<Visibility> {
    const use = this.#use(useId);
    return mapEntries(use && readsOf(this.game, use.check.id), ({ value, terms }) => ({
      value: this.#ofCheckReads(useId, value),
      terms: mapEntries(terms, (reads) => this.#ofCheckReads(useId, reads)),
    }));
  }

  /** Who may be told that this refuses it, and in these words. */
  ofFault({ rule, field }: Violation): Visibility {
    const { effects, checks, cost } = this.#program;
    const isAboutForm = field !== null && ["input", "bounds", UNKNOWN_ROW].includes(rule);
    if (isAboutForm) return "public";
    const prices = Object.entries(cost).flatMap(([id, { reads }]) => [`balances.${id}`, ...reads]);
    if (rule === "balance") return this.of(prices);

    const given = (uses: CheckUseProgram[]): string[] =>
      uses.flatMap(({ input }) => [...input().reads]);
    const own = readsOfRule(this.game, this.#program, rule);
    const objecting = checks.filter(({ check }) => check.requires.some(({ id }) => id === rule));
    if (own || objecting.length > 0) return this.of([...(own ?? []), ...given(objecting)]);
    return this.of([...prices, ...given(checks), ...effects.flatMap(({ reads }) => reads)]);
  }

  #use(id: string): CheckUseProgram | undefined {
    return this.#program.checks.find((use) => use.id === id);
  }

  #ofRead([root = "", ...path]: string[]): Visibility {
    const { game } = this;
    const [name = ""] = path;
    if (root.startsWith(WORKED_OUT)) return this.#ofResult(root.slice(WORKED_OUT.length), path[0]);
    switch (root) {
      case "name":
      case "today":
        return "public";
      case "input":
        return this.#ofInput(path);
      case "balances":
        return this.#onSheet(currencyVisibility(game, name));
      case "derived":
        // It is read by its name only if it says who sees it, and that holds for an NPC too.
        return game.derived.find(({ id }) => id === name)?.visibility ?? "staff_only";
      default:
        return this.#onSheet(this.#ofField(root, path));
    }
  }

  #onSheet(visibility: Visibility): Visibility {
    return this.occasion.npc ? strictest([visibility, "owner_and_staff"]) : visibility;
  }

  #ofField(id: string, path: string[]): Visibility {
    const { sheet } = this.occasion;
    const field = programOf(this.game).sheet.fields[id];
    if (!field) return this.game.group_sheets?.[id] ? "public" : "staff_only";
    if (!mayLackEntries(field)) return along(field, path);
    const hidesAny = !sheet || holdsHidden({ [id]: field }, sheet, "owner_and_staff");
    return hidesAny ? "staff_only" : deepVisibility(field);
  }

  #ofInput([name, ...path]: string[]): Visibility {
    const fields = this.#program.source.input ?? {};
    if (name === undefined) return strictest(Object.keys(fields).map((id) => this.#ofInput([id])));
    const field = fields[name];
    if (!field) return "staff_only";
    const one = field.type === "list" ? field.of : field;
    if (one.type !== "entry") return along(field, path);
    return strictest([deepVisibility(field), this.#onSheet(this.#ofEntry(one, name, path))]);
  }

  #ofEntry({ list }: EntryField, name: string, [part, ...path]: string[]): Visibility {
    const { sheet, input } = this.occasion;
    const record = recordOfList(this.game, list);
    if (!record) return "staff_only";
    const entries = asList(member(sheet, list));
    const entry = entries.find((each) => member(each, "id") === member(input, name));
    if (!entry && mayLackEntries(record)) return this.#ofField(list, []);
    const field = part === undefined ? record : record.fields[part];
    const { visibility } = programOf(this.game).sheet.fields[list] ?? {};
    return strictest([visibility, visibilityOf(record, entry), field && along(field, path)]);
  }

  /** A part of a check's result, or all of it. Any other name is that of a revealed value. */
  #ofResult(name: string, part: string | undefined): Visibility {
    if (part === "outcome") return "public";
    if (name === "roll" && this.occasion.kind === "follow_ups") return this.#ofFollowed(part);
    const use = this.#use(name);
    if (!use) return "public";
    const figures = Object.entries(readsOf(this.game, use.check.id));
    const read = figures.filter(([id]) => part === undefined || id === part);
    return this.#ofCheckReads(
      name,
      read.flatMap(([, { value }]) => value),
    );
  }

  #ofFollowed(part: string | undefined): Visibility {
    const { game, occasion } = this;
    const followUp = game.follow_ups.find(({ id }) => id === occasion.id);
    const levels = (followUp?.moves ?? []).flatMap((id) => {
      const move = new Secrecy(game, { ...occasion, kind: "moves", id, input: undefined });
      const uses = move.#program.checks.filter(({ check }) => check.id === followUp?.check);
      return uses.map((use) => move.#ofResult(use.id, part));
    });
    return strictest(levels);
  }

  #ofCheckReads(useId: string, reads: string[]): Visibility {
    const use = this.#use(useId);
    const given = use ? inputsOf(this.#program, use) : [];
    const read = given.filter(({ input }) => reads.some((one) => overlap(one, `input.${input}`)));
    return this.of(read.flatMap((input) => input.reads));
  }
}

/** Who may see all that lies at this path inside a field. */
function along(field: Field, [step, ...rest]: string[]): Visibility {
  const isPlainRecord = field.type === "record" && !mayLackEntries(field);
  const inner = isPlainRecord ? field.fields[step ?? ""] : field.type === "map" && field.of;
  if (step === undefined || !inner) return deepVisibility(field);
  return strictest([field.visibility, along(inner, rest)]);
}

/** Someone who is told of a refusal. */
export interface RefusalReader {
  /** The most private level of this sheet that they may see. */
  clearance: Visibility;
  /** Whether the sheet is an NPC's. */
  npc?: boolean;
}

export const UNTOLD: Violation = {
  rule: "withheld",
  field: null,
  message: "Something that you cannot see stands in the way.",
};

/** The faults that a reader may be told of, and one in place of all the rest. */
export function tellFaults(
  game: Game,
  { reader, ...occasion }: Occasion & { reader?: RefusalReader | undefined },
  faults: Violation[],
): Violation[] {
  if (!reader || faults.length === 0) return faults;
  const secrecy = new Secrecy(game, { ...occasion, npc: reader.npc });
  const told = faults.filter((fault) => maySee(reader.clearance, secrecy.ofFault(fault)));
  return told.length < faults.length ? [...told, UNTOLD] : told;
}
