// An answer is read under the form that asked for it, as well as under today's.

import { isBlank, isReadable } from "../../engine/fields/readable.ts";
import { deepVisibility, loosensVisibility } from "../../engine/fields/visibility.ts";
import {
  type Fields,
  holdsText,
  labelOf,
  maySee,
  type Values,
  visibleValues,
} from "../../engine/index.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import { invalid } from "../../runtime/index.ts";
import type { PastGame } from "../games/index.ts";
import type { Revision } from "./api.ts";
import { type KindName, makesCharacter } from "./kinds.ts";
import { RESPEC, respecFields } from "./respec/form.ts";

/** By the hash of its rules, each form that a kind of application has had. */
export type Forms = Map<string, Fields>;

export function formsOf(past: PastGame[], { game, source, kind }: KindName): Forms {
  const versions = past.filter((version) => version.game === game);
  const forms = versions.map((version): [string, Fields] => {
    if (source === RESPEC) return [version.hash, respecFields(version.purchases)];
    const sheet = makesCharacter({ source, id: kind }) ? version.sheet : [];
    const input = version[source].find(({ id }) => id === kind)?.input;
    const fields = Object.fromEntries(sheet.map((field) => [field.id, field]));
    return [version.hash, { ...fields, ...input }];
  });
  return new Map(forms);
}

/** A withdrawal or a reopening repeats the answers of the revision before it. */
export function formFilledIn(forms: Forms, revisions: Revision[], number: number): Fields {
  const written = revisions.filter(
    ({ action }) => action === "submitted" || action === "resubmitted",
  );
  const filled = written.findLast((one) => one.number <= number);
  return forms.get(filled?.rules_hash ?? "") ?? {};
}

/** Without what this form hides. An answer that it does not ask for is not its to judge. */
function withoutHidden(form: Fields, data: Values, clearance: Visibility): Values {
  const shown = Object.entries(data).flatMap(([name, value]) => {
    const field = Object.hasOwn(form, name) ? form[name] : undefined;
    if (!field) return [[name, value]];
    if (isReadable(field, value)) {
      return Object.entries(visibleValues({ [name]: field }, data, clearance));
    }
    return maySee(clearance, deepVisibility(field)) ? [[name, value]] : [];
  });
  return Object.fromEntries(shown);
}

/** What both forms show. A question that has been dropped stays hidden if any form hid it. */
export function visibleAnswers(
  data: Values,
  clearance: Visibility,
  { forms, filledIn, live }: { forms: Forms; filledIn: Fields; live: Fields },
): Values {
  const dropped = Object.keys(data).filter((name) => !Object.hasOwn(live, name));
  const everHidden = dropped.filter((name) =>
    [...forms.values()].some((form) => !maySee(clearance, form[name]?.visibility)),
  );
  const kept = Object.entries(data).filter(([name]) => !everHidden.includes(name));
  const asWritten = withoutHidden(filledIn, Object.fromEntries(kept), clearance);
  return withoutHidden(live, asWritten, clearance);
}

/** Text for a new sheet is not put before more readers than its author was told of. */
export function refuseExposure(data: Values, filledIn: Fields, live: Fields): void {
  for (const [name, field] of Object.entries(live)) {
    const asked = filledIn[name];
    if (!asked || isBlank(data[name]) || !holdsText(field)) continue;
    if (!loosensVisibility(asked, field)) continue;
    throw invalid(
      `The rules now show ${labelOf(field, name)} to more people than when it was written. Request changes, so that its author can resubmit it.`,
    );
  }
}
