// What changed within one file's entries.

import { omit } from "es-toolkit";
import { bandText } from "../../../engine/book/index.ts";
import { labelOf } from "../../../engine/index.ts";
import type { RuleChange } from "../api.ts";
import { differences, type RuleDifference, reordering } from "./differences.ts";
import { type EntryVersion, type RuleEntry, type Section, sentence, spell } from "./sentences.ts";

export type Said = Omit<RuleChange, "game" | "file" | "section">;

/** By the old id. */
export type NewIds = Map<string, string>;

/** Nothing under these keys shows in play. */
const BACKSTAGE = ["house", "common", "simulation", "edition", "topic", "required", "id"];
const BAND_ENDS = ["from", "to"];

export function nameOf(entry: RuleEntry): string {
  return labelOf(entry, entry.id);
}

/** An entry that is gone, and a new one with its label, are one that has been renamed. */
export function renamedIn(before: RuleEntry[], after: RuleEntry[]): [string, string][] {
  const onlyIn = (one: RuleEntry[], other: RuleEntry[]): RuleEntry[] => {
    const ids = new Set(other.map(({ id }) => id));
    return one.filter(({ id }) => !ids.has(id));
  };
  const fresh = new Map(onlyIn(after, before).map(({ id, label }) => [label, id]));
  return onlyIn(before, after).flatMap(({ id, label }): [string, string][] => {
    const to = label !== undefined && fresh.get(label);
    return to ? [[id, to]] : [];
  });
}

function isOnlyRenamed({ path, before, after }: RuleDifference, newIds: NewIds): boolean {
  if (before === undefined) return [...newIds.values()].includes(path.at(-1) ?? "");
  if (after === undefined) return newIds.has(path.at(-1) ?? "");
  const [was, is] = [before, after].map((value) =>
    JSON.stringify(value).replace(/\w+/g, (word) => newIds.get(word) ?? word),
  );
  return was === is;
}

function added({ section, entry }: EntryVersion): Said {
  const { id: _id, label: _label, ...members } = JSON.parse(JSON.stringify(entry));
  const subject = nameOf(entry);
  if (section.spot) {
    return {
      subject,
      kind: "added",
      text: ["new", members.description].filter(Boolean).join(". "),
    };
  }
  const cells = section.bands ? omit(members, BAND_ENDS) : members;
  const parts = [section.bands && `range ${bandText(entry)}`, spell(cells, [], { section, entry })];
  const details = parts.filter(Boolean).join(", ");
  return { subject, kind: "added", text: details ? `new, with ${details}` : "new" };
}

function changed(old: EntryVersion, next: EntryVersion, newIds: NewIds): Said[] {
  const about = { subject: nameOf(next.entry), kind: "changed" } as const;
  const isBandEnd = ({ path }: RuleDifference): boolean =>
    next.section.bands === true && BAND_ENDS.includes(path.join());
  const all = differences(old.entry, next.entry);
  const band = `now ${bandText(next.entry)}, in place of ${bandText(old.entry)}`;
  const others = all
    .filter((difference) => !isBandEnd(difference))
    .map((difference): Said => {
      const isBackstage = difference.path.some((key) => BACKSTAGE.includes(key));
      const unnoticed = isBackstage || isOnlyRenamed(difference, newIds) || undefined;
      return { ...about, ...sentence(difference, old, next), unnoticed };
    });
  return all.some(isBandEnd) ? [{ ...about, text: band }, ...others] : others;
}

export function entryChanges(old: Section, section: Section, newIds: NewIds): Said[] {
  const renamed = new Map(renamedIn(old.entries, section.entries));
  const was = new Map(old.entries.map((entry) => [renamed.get(entry.id) ?? entry.id, entry]));
  const is = new Map(section.entries.map((entry) => [entry.id, entry]));
  const present = section.entries.flatMap((entry) => {
    const before = was.get(entry.id);
    const next = { section, entry };
    return before ? changed({ section: old, entry: before }, next, newIds) : added(next);
  });
  const removed = [...was]
    .filter(([id]) => !is.has(id))
    .map(([, entry]): Said => ({ subject: nameOf(entry), kind: "removed", text: "removed" }));
  const order = `now ${section.entries.map(nameOf).join(", ")}`;
  const moved = reordering([...was.keys()], [...is.keys()]).map(
    (): Said => ({ subject: "Order", kind: "changed", text: order }),
  );
  return [...present, ...removed, ...moved];
}
