// What new rules would show of a sheet to people who could not read it when it was written.

import { isDeepStrictEqual } from "node:util";
import { loosensVisibility } from "../../../engine/fields/visibility.ts";
import {
  type CharacterState,
  currencyVisibility,
  type Game,
  holdsText,
  labelOf,
  maySee,
  sheetFields,
  type Value,
  visibleValues,
} from "../../../engine/index.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";
import type { Context } from "../../../runtime/index.ts";
import { batches } from "../../../store/index.ts";
import { Carry, pastRules } from "../../games/index.ts";

type SheetField = Game["sheet"][number];

/** A field of the new rules, with the characters on which it was written under stricter ones. */
export interface Confidence {
  field: SheetField;
  /** Its id in the live rules. */
  liveId: string;
  characterIds: Set<string>;
}

export interface Exposure {
  message: string;
  /** Someone's own words. A number is the game's to reveal. */
  isText: boolean;
}

const LIMITED_READERS: Visibility[] = ["public", "owner_and_staff"];

export async function findConfidences(
  context: Context,
  live: Game,
  next: Game,
): Promise<Confidence[]> {
  const versions = (await pastRules(context)).filter(({ game }) => game === live.id);
  const carries = versions.map((version) => [version, new Carry(version, next)] as const);
  const fromLive = new Carry(live, next);
  const confidences: Confidence[] = [];
  for (const field of next.sheet) {
    const liveId = live.sheet.find(({ id }) => fromLive.fieldId(id) === field.id)?.id ?? field.id;
    if (isDeepStrictEqual(field, sheetFields(live)[liveId])) continue;
    const stricter = carries.flatMap(([{ hash, sheet }, carry]) =>
      sheet
        .filter((was) => carry.fieldId(was.id) === field.id && loosensVisibility(was, field))
        .map(({ id }) => ({ hash, id })),
    );
    const characterIds = new Set<string>();
    for (const batch of batches(stricter)) {
      const paths = [...new Set(batch.map(({ id }) => `%"path":["${id}"%`))];
      const written = await context.db
        .selectFrom("character_changes")
        .select("character_id")
        .distinct()
        .where(
          "rules_hash",
          "in",
          batch.map(({ hash }) => hash),
        )
        .where((eb) =>
          eb.or([eb("kind", "=", "creation"), ...paths.map((path) => eb("edits", "like", path))]),
        )
        .execute();
      for (const { character_id } of written) characterIds.add(character_id);
    }
    if (characterIds.size > 0) confidences.push({ field, liveId, characterIds });
  }
  return confidences;
}

function leavesOf(value: Value): Value[] {
  if (typeof value === "object") return Object.values(value).flatMap(leavesOf);
  return value === undefined ? [] : [value];
}

function leavesShown(game: Game, id: string, { sheet }: CharacterState, to: Visibility): Value[] {
  const field = sheetFields(game)[id];
  return field ? leavesOf(visibleValues({ [id]: field }, sheet, to)) : [];
}

function without(all: Value[], taken: Value[]): Value[] {
  const left = [...taken];
  return all.filter((leaf) => {
    const index = left.indexOf(leaf);
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

export function findExposures(
  [live, next]: [Game, Game],
  confidences: Confidence[],
  before: CharacterState & { id: string },
  after: CharacterState,
): Exposure[] {
  const fields = confidences.flatMap(({ field, liveId, characterIds }): Exposure[] => {
    if (!characterIds.has(before.id)) return [];
    const revealed = LIMITED_READERS.flatMap((reader) =>
      without(
        leavesShown(next, field.id, after, reader),
        leavesShown(live, liveId, before, reader),
      ),
    );
    if (revealed.length === 0) return [];
    const label = labelOf(field, field.id);
    const isText = holdsText(field) && revealed.some((leaf) => typeof leaf === "string");
    const message = isText
      ? `${label} holds text that was written for fewer readers. Keep its "visibility", and add another field for what more people may read.`
      : `${label} would be shown to more people.`;
    return [{ message, isText }];
  });
  const currencies = next.currencies
    .filter(({ id }) => before.balances[id])
    .filter(({ id }) => !maySee(currencyVisibility(next, id), currencyVisibility(live, id)))
    .map(({ label }) => ({ message: `${label} would be shown to more people.`, isText: false }));
  return [...fields, ...currencies];
}
