// An actor is read as `input.target.stats.agi`, and one's own members by their names alone.

import { recordOfList } from "../../display/describe.ts";
import { holdsText } from "../../fields/holds-text.ts";
import { deepVisibility, strictest, visibilityOf } from "../../fields/visibility.ts";
import type { Field, RecordField } from "../../format/field.ts";
import type { Game } from "../../format/game.ts";
import { type Env, present } from "../../formula/env.ts";
import { combine, type Expr } from "../../formula/expr.ts";
import { through } from "../../formula/members.ts";
import { FollowOnMistake, unknownName } from "../../formula/mistake.ts";
import { NUMBER, type OpenType, type RecordType, type ValueType } from "../../formula/types.ts";
import { mayLackEntries } from "../../operations/foresight.ts";
import { currencyVisibility } from "../../program/figure-visibility.ts";
import { readGroup } from "../../program/group-facts.ts";
import { programOf } from "../../program/index.ts";
import type { Visibility } from "../../rules/platform.ts";
import { derivedVisibility } from "../../sheet/derive.ts";
import { asList, member, type Value, type Values } from "../../values.ts";
import { type Frame, ME, noteSecret, OUTSIDE, opened } from "../frame.ts";
import { sealedSheetOf } from "../sheets.ts";
import { actorOf } from "../stage.ts";
import type { Actor } from "../state.ts";
import type { EncounterDeclarations } from "./rules.ts";

export interface Member {
  type: ValueType;
  read(frame: Frame, actor: Actor): Value;
  /** The formula that it runs, which counts toward the depth of those that read it. */
  expr?: Expr;
  /** What it rests on besides the actor's sheet and conditions: `FIELDS` or `OUTSIDE`. */
  rests?: string;
}

/** Each is compiled when it is first read. */
export type Members = Map<string, () => Member>;

/** The key of an entry that names its actor. No field can have it. */
export const BEARER = "@";

export function readFrom(holder: Expr, { type, read, expr, rests }: Member): Expr {
  if (type.kind === "broken") throw new FollowOnMistake();
  const absent = type.kind === "list" ? [] : undefined;
  const { run } = holder;
  function readIt(env: Env): Value {
    const id = run(env);
    return id === undefined ? absent : read(env as Frame, actorOf((env as Frame).stage, id));
  }
  // A group is only a name for some of the actor's members.
  const whole = combine(
    through(holder.type, type),
    expr ? [holder, expr] : [holder],
    type.kind === "group" ? run : readIt,
  );
  const isOther = holder.type.kind === "actor" && holder.path !== ME;
  const reads = new Set([...whole.reads, isOther ? OUTSIDE : (rests ?? ME)]);
  return { ...whole, size: holder.size + 1, reads };
}

export function openType(kind: OpenType["kind"], members: Members): OpenType {
  return {
    kind,
    member(holder, name, spelled) {
      const found = members.get(name);
      if (!found) throw unknownName(`"${spelled}" has no "${name}".`, name, members.keys());
      return readFrom(holder, found());
    },
  };
}

/** Some members under one name, such as `derived`. */
export function group(members: Members, index?: OpenType["index"]): () => Member {
  const type = { ...openType("group", members), ...(index && { index }) };
  return () => ({ type, read: (_frame, { id }) => id });
}

/** Nothing on an NPC's sheet is public. */
function onSheet({ npc }: Actor, visibility: Visibility): Visibility {
  return npc && visibility === "public" ? "owner_and_staff" : visibility;
}

function entryVisibility(list: Field, record: RecordField, entry: Value): Visibility {
  return strictest([list.visibility, visibilityOf(record, entry)]);
}

/** A record in a list of the sheet. One that says who sees it is named to them, even on an NPC. */
function entryType(
  list: Field,
  record: RecordField,
  plain: RecordType,
  actor: ValueType,
): RecordType {
  const choosesAudience = mayLackEntries(record);
  function read(frame: Frame, entry: Value, name: string): Value {
    const [part, type, id] = [record.fields[name], plain.fields[name], member(entry, BEARER)];
    if (!part || !type) return name === "bearer" ? id : member(entry, name);
    if (frame.secrets) {
      const level = strictest([entryVisibility(list, record, entry), deepVisibility(part)]);
      const bearer = frame.stage.state.actors.find((each) => each.id === id);
      const isName = choosesAudience && part.type === "text";
      noteSecret(frame, String(id), bearer && !isName ? onSheet(bearer, level) : level);
    }
    return opened(frame, type, member(entry, name));
  }
  const fields = { bearer: actor, ...plain.fields };
  return { ...plain, fields, role: "entry", read: read as RecordType["read"] };
}

/** The records of a list. For a form, only those that its viewer may see. */
export function entriesOf(frame: Frame, actor: Actor, id: string, sealed = actor.sheet): Value[] {
  const { stage, isForm, secrets } = frame;
  const { entries } = sealedSheetOf(stage, actor, sealed);
  entries[id] ??= asList(sealed[id]).map((entry) => ({ [BEARER]: actor.id, ...(entry as Values) }));
  const [list, record] = [programOf(stage.game).sheet.fields[id], recordOfList(stage.game, id)];
  if (!list || !record || !(secrets || (isForm && stage.sees))) return entries[id];
  return entries[id].filter((entry) => {
    const visibility = onSheet(actor, entryVisibility(list, record, entry));
    if (isForm && stage.sees?.({ actor_id: actor.id, visibility }) === false) return false;
    noteSecret(frame, actor.id, visibility);
    return true;
  });
}

/** The type of each list's records, by the list's id. */
export function entryTypes(game: Game, actor: ValueType): Map<string, RecordType> {
  const { types } = programOf(game).sheet;
  const found = new Map<string, RecordType>();
  for (const list of game.sheet) {
    const [type, record] = [types[list.id], recordOfList(game, list.id)];
    if (type?.kind !== "list" || type.of.kind !== "record" || !record) continue;
    found.set(list.id, entryType(list, record, type.of, actor));
  }
  return found;
}

/** The fields, derived values and balances of an actor's sheet: as it stands, or as it joined. */
export function sheetMembers(book: EncounterDeclarations, which: "sheet" | "joined"): Members {
  const { game, entries } = book;
  const { types, derived } = programOf(game).sheet;
  function fieldMember(field: Field, id: string, type: ValueType): Member {
    book.npcReads?.add(id);
    const of = entries.get(id);
    const [visibility, isText] = of
      ? [field.visibility ?? "public"]
      : [deepVisibility(field), holdsText(field)];
    return {
      type: of ? { kind: "list", of } : type,
      read(frame, actor) {
        if (frame.secrets && id !== "name") noteSecret(frame, actor.id, onSheet(actor, visibility));
        if (of) return entriesOf(frame, actor, id, actor[which]);
        if (isText) frame.author = actor.author;
        return present(
          sealedSheetOf(frame.stage, actor, actor[which]).character.sheet[id],
          type,
          id,
        );
      },
    };
  }
  function derivedMember({ id, source, expr }: (typeof derived)[number]): Member {
    book.npcReads?.add(id);
    const { type, run } = expr();
    const visibility = derivedVisibility(game, id);
    return {
      type,
      read(frame, actor) {
        noteSecret(frame, actor.id, source.visibility ?? onSheet(actor, visibility));
        if (type.kind === "text" && !expr().literals) frame.author = actor.author;
        const { env } = sealedSheetOf(frame.stage, actor, actor[which]);
        env.steps = 0;
        return run(env);
      },
    };
  }
  function balanceMember(id: string): Member {
    return {
      type: NUMBER,
      read(frame, actor) {
        noteSecret(frame, actor.id, onSheet(actor, currencyVisibility(game, id)));
        return actor.balances[id] ?? 0;
      },
    };
  }
  const groups = [...programOf(game).sheet.groups].map(([id, type]): [string, () => Member] => [
    id,
    () => ({ type: type(), read: (_frame, actor) => readGroup(actor[which], id) }),
  ]);
  return new Map([
    ...groups,
    ...game.sheet.map(
      (field) =>
        [field.id, () => fieldMember(field, field.id, types[field.id] as ValueType)] as const,
    ),
    ["derived", group(new Map(derived.map((each) => [each.id, () => derivedMember(each)])))],
    ["balances", group(new Map(game.currencies.map(({ id }) => [id, () => balanceMember(id)])))],
  ]);
}
