import { deepVisibility } from "../../../engine/fields/visibility.ts";
import {
  type CharacterState,
  describeValue,
  type Game,
  holdsHidden,
  holdsText,
  labelOf,
  type Sheet,
  type SheetEdit,
  sameValue,
  sheetFields,
  strictest,
} from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { type ReadSheet, readStored, toStored } from "../../../engine/sheet/stored.ts";
import { type Line, Pace, type WriteContext } from "../../../runtime/index.ts";
import { type Carry, carriesBetween } from "../../games/index.ts";
import { postCarried } from "../change/post.ts";
import { characterPages } from "../character.ts";
import { findMerged, type Merged, unmerged } from "./unmerge.ts";

export interface CarriedSheet {
  stored: Sheet;
  edits: SheetEdit[];
  lines: Line[];
  /** Why it cannot be carried over. */
  faults: string[];
}

const SAME_WORDS = "The same, under a new id";

/** One sheet as the next rules will store it. */
export function carrySheet(
  live: Game,
  carry: Carry,
  state: CharacterState & ReadSheet,
  merges: Merged[] = [],
): CarriedSheet {
  const was = toStored(live, state);
  const result: CarriedSheet = { stored: was, edits: [], lines: [], faults: [] };
  if (carry.isEmpty) return result;
  result.stored = merges.reduce(
    (sheet, { before, after }) => unmerged(sheet, before, after) as Sheet,
    carry.sheet(was, live.monster, (fault) => result.faults.push(fault)),
  );
  for (const field of live.sheet) {
    const id = carry.fieldId(field.id);
    const [before, after] = [was[field.id], result.stored[id]];
    if (sameValue(before, after) && (id === field.id || before === undefined)) continue;
    result.edits.push({ op: "set", path: [field.id], before }, { op: "set", path: [id], after });
    const next = sheetFields(carry.to)[id] ?? field;
    const words = [describeValue(live, field, before), describeValue(carry.to, next, after)];
    const isSecret = holdsHidden({ [field.id]: field }, was, "owner_and_staff");
    const own = isSecret ? "staff_only" : "owner_and_staff";
    result.lines.push({
      label: labelOf(next, id),
      ...(words[0] === words[1]
        ? { after: SAME_WORDS }
        : { before: words[0], after: words[1], personal: holdsText(field) || holdsText(next) }),
      visibility: strictest([own, deepVisibility(next)]),
    });
  }
  return result;
}

export async function carrySheets(context: WriteContext, next: RuleSet): Promise<void> {
  const source = { resource: "rule_versions", id: context.rules.hash };
  const pace = new Pace();
  for (const [live, carry] of carriesBetween(context.rules, next)) {
    const merged = await findMerged(context, carry);
    for await (const page of characterPages(context, live.id)) {
      const changes = [];
      for (const before of page) {
        if (pace.isDue) await pace.pause();
        const { stored, edits, lines } = carrySheet(live, carry, before, merged.get(before.id));
        if (edits.length === 0) continue;
        const after = { ...before, ...readStored(carry.to, { ...before, sheet: stored }) };
        const summary = "Carried over to new rules";
        const draft = { characterId: before.id, kind: "carry_over", summary, source } as const;
        changes.push({ draft, before, after, edits, lines, ending: undefined });
      }
      await postCarried({ ...context, rules: next }, changes);
    }
  }
}
