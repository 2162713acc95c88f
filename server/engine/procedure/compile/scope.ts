import { groupBy } from "es-toolkit";
import type { Game } from "../../format/game.ts";
import { present, spend } from "../../formula/env.ts";
import { combine, type Expr } from "../../formula/expr.ts";
import { through } from "../../formula/members.ts";
import { Mistake } from "../../formula/mistake.ts";
import { type Binding, extend, onDemand, type Scope } from "../../formula/scope.ts";
import type { Site } from "../../formula/site.ts";
import {
  FLAG,
  NUMBER,
  type OpenType,
  optional,
  TEXT,
  type ValueType,
} from "../../formula/types.ts";
import { programOf } from "../../program/index.ts";
import { createTable } from "../../tables.ts";
import { member, type Value, type Values } from "../../values.ts";
import { has, hasAny, isOut, recordOf, whyOut } from "../conditions.ts";
import { FIELDS, type Frame, ME, noteSecret, OUTSIDE, opened, reading } from "../frame.ts";
import { teamOf } from "../stage.ts";
import type { Actor } from "../state.ts";
import { budgetLeft } from "../turns.ts";
import type { DeclaredField } from "./fields.ts";
import { group, type Member, type Members, readFrom, sheetMembers } from "./members.ts";
import type { EncounterDeclarations } from "./rules.ts";

/** A group whose members can also be picked by their table's row, as in `left[it.action]`. */
function byKind<Kind extends { id: string; table: unknown }>(
  kinds: Map<string, Kind>,
  memberFor: (kinds: Kind[]) => Member,
  families: Map<string, Kind[]> = new Map(),
): () => Member {
  const members: Members = new Map();
  for (const [id, all] of families)
    members.set(
      id,
      onDemand(id, () => memberFor(all)),
    );
  for (const [id, kind] of kinds)
    members.set(
      id,
      onDemand(id, () => memberFor([kind])),
    );
  const index: OpenType["index"] = (holder, key) => {
    const fitting = [...kinds.values()].filter(
      ({ table }) => "table" in key.type && table === key.type.table,
    );
    if (!fitting[0] || key.type.kind !== "row")
      throw new Mistake("Only a row of their table goes in [ ] here.");
    const byId = new Map(
      fitting.map(({ id }) => [id, readFrom(holder, memberFor([kinds.get(id) as Kind]))]),
    );
    const { type } = byId.get(fitting[0].id) as Expr;
    const absent = type.kind === "list" ? [] : undefined;
    return combine(
      through(key.type, type),
      [holder, key, ...byId.values()],
      (env) => byId.get(key.run(env) as string)?.run(env) ?? absent,
    );
  };
  return group(members, index);
}

function conditionMembers({ conditions }: EncounterDeclarations): Members {
  const applied = new Map([...conditions].filter(([, { when }]) => !when));
  const families = new Map(Object.entries(groupBy([...applied.values()], ({ family }) => family)));
  const is = byKind(
    conditions,
    (kinds) => ({
      type: FLAG,
      expr: kinds[0]?.when?.(),
      read: ({ stage }, actor) => kinds.some((kind) => has(stage, actor, kind)),
    }),
    families,
  );
  const lists = byKind(
    applied,
    (kinds) => {
      const ids = kinds.map(({ id }) => id);
      return {
        type: { kind: "list", of: kinds[0]?.type as ValueType },
        read: (_frame, actor) =>
          actor.conditions
            .filter(({ kind }) => ids.includes(kind))
            .map((each) => recordOf(actor, each)),
      };
    },
    families,
  );
  return new Map([
    ["is", is],
    ["conditions", lists],
  ]);
}

function sideMember({ encounters }: Game): Member {
  const sides = Object.entries(encounters?.contests?.sides ?? encounters?.sides ?? {});
  if (sides.length === 0) {
    return {
      type: optional(TEXT),
      read: (frame, { side_name }) =>
        opened(frame, TEXT, side_name && ({ ...side_name } as Values)),
    };
  }
  const table = createTable(
    "sides",
    "Sides",
    sides.map(([id, { label }]) => ({ id, label })),
  );
  return { type: { kind: "row", table }, read: (_frame, { side }) => side ?? undefined };
}

/** What every actor has. Everyone sees these. */
function builtInMembers(book: EncounterDeclarations): Members {
  const others = (areAllies: boolean): Member => ({
    type: { kind: "list", of: book.actor },
    rests: OUTSIDE,
    read: ({ stage }, actor) =>
      stage.state.actors
        .filter((other) => other !== actor && (teamOf(other) === teamOf(actor)) === areAllies)
        .map(({ id }) => id),
  });
  const flag = (read: Member["read"]): Member => ({ type: FLAG, read, rests: OUTSIDE });
  // Compiling these first finds a condition that depends on itself.
  const afterConditions = (made: Member) => (): Member => {
    for (const { when } of book.disabling) when?.();
    return made;
  };
  const left = byKind(book.budgets, ([budget]) => ({
    type: NUMBER,
    expr: budget?.amount(),
    rests: OUTSIDE,
    read(frame, actor) {
      // Which action went on a hidden ability is part of what it costs.
      if (!budget?.anyTime) noteSecret(frame, actor.id, "owner_and_staff");
      return budget && budgetLeft(frame.stage, actor, budget);
    },
  }));
  const label: Member["read"] = (frame, actor) => {
    frame.author = actor.author;
    return whyOut(frame.stage, actor) ?? undefined;
  };
  return new Map([
    ...conditionMembers(book),
    ["left", left],
    ["side", onDemand("side", () => sideMember(book.game))],
    ["allies", () => others(true)],
    ["foes", () => others(false)],
    ["npc", () => flag((_frame, { npc }) => npc)],
    ["has_turn", () => flag(({ stage }, { id }) => stage.state.current.includes(id))],
    ["out", afterConditions(flag(({ stage }, actor) => isOut(stage, actor)))],
    ["dead", afterConditions(flag(({ stage }, actor) => hasAny(stage, actor, "dead")))],
    ["why_out", afterConditions({ type: optional(TEXT), read: label, rests: OUTSIDE })],
  ]);
}

function readField(
  { id, type, source }: DeclaredField,
  frame: Frame,
  holder: Values,
  owner = "",
): Value {
  if (source.visibility) noteSecret(frame, owner, source.visibility);
  return present(opened(frame, type, member(holder, id)), type, id);
}

function valueMember(expr: Expr): Member {
  function read(frame: Frame, { id }: Actor): Value {
    const { me } = frame;
    spend(frame, expr.size);
    frame.me = id;
    try {
      return expr.run(frame);
    } finally {
      frame.me = me;
    }
  }
  return { type: expr.type, expr, read };
}

/** Fills in what an actor has, and gives the names in reach: for no actor, and for one. */
export function declareScopes(
  book: EncounterDeclarations,
  members: Members,
  site: Site,
): { scene: Scope; own: Scope } {
  const { game, actor, fields } = book;
  const { base, tables } = programOf(game);
  const declared: Members = new Map();
  const shared: [string, Binding][] = [];
  for (const field of fields.values()) {
    const { id, type, source } = field;
    const read: Member["read"] = (frame, holder) =>
      readField(field, frame, holder.fields, holder.id);
    if (!source.shared) declared.set(id, () => ({ type, read, rests: FIELDS }));
    else
      shared.push([
        id,
        () => reading(type, OUTSIDE, (frame) => readField(field, frame, frame.stage.state.fields)),
      ]);
  }
  const values = Object.entries(game.encounters?.values ?? {});
  for (const [id, formula] of values) {
    if (fields.has(id)) site.at("values", id).report(`"${id}" is among the fields already.`);
    declared.set(
      id,
      onDemand(id, () => valueMember(site.at("values", id).formula(formula, own))),
    );
  }
  // A game's own names come first, so that none is lost to a name that is built in.
  for (const [name, made] of [
    ...builtInMembers(book),
    ...sheetMembers(book, "sheet"),
    ...declared,
  ]) {
    members.set(name, made);
  }

  const risks = tables.get("risks");
  const fromStage = (
    name: string,
    type: ValueType,
    read: (frame: Frame) => Value,
  ): [string, Binding] => [name, () => reading(type, OUTSIDE, read)];
  const scene = extend(base, [
    fromStage("round", NUMBER, ({ stage }) => stage.state.round),
    fromStage("turn", NUMBER, ({ stage }) => stage.state.turn),
    fromStage("actors", { kind: "list", of: actor }, ({ stage }) =>
      stage.state.actors.map(({ id }) => id),
    ),
    ...(risks
      ? [fromStage("risk", { kind: "row", table: risks }, ({ stage }) => stage.risk.id)]
      : []),
    ...shared,
  ]);
  const me = reading(actor, ME, (frame) => frame.me);
  const bare = [...members].map(([name, made]): [string, Binding] => [
    name,
    () => readFrom(me, made()),
  ]);
  const own: Scope = extend(scene, [["me", () => me], ...bare, ...shared]);
  return { scene, own };
}
