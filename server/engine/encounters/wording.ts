import type { CheckResult } from "../rolling/roll.ts";
import { isValues, mapEntries, type Value } from "../values.ts";
import type { Words } from "./secrets.ts";

/** A result whose figures may quote a user. Their texts are then kept beside it, to be erasable. */
export interface WordedResult {
  result: CheckResult;
  wording?: Words[];
}

type Reword = (text: string) => string;

function rewordValue(value: Value, reword: Reword): Value {
  if (typeof value === "string") return reword(value);
  if (Array.isArray(value)) return value.map((each) => rewordValue(each, reword));
  return isValues(value) ? mapEntries(value, (each) => rewordValue(each, reword)) : value;
}

/** Replaces each text that could quote a check's input. The dice and numbers stay. */
export function rewordResult(result: CheckResult, reword: Reword): CheckResult {
  const figures = result.figures.map((figure) => {
    const isWorded = typeof figure.value === "string" || typeof figure.value === "object";
    return {
      ...figure,
      ...(isWorded && { value: rewordValue(figure.value, reword), text: reword(figure.text) }),
      terms: figure.terms.map((term) => ({ ...term, label: reword(term.label) })),
    };
  });
  return { ...result, figures };
}

export function liftWording(whole: CheckResult, author: string | null): WordedResult {
  const wording: Words[] = [];
  const result = rewordResult(whole, (text) => {
    wording.push({ text, author });
    return "";
  });
  return { result, wording };
}

export function withWording({ result, wording }: WordedResult): CheckResult {
  const texts = wording?.map(({ text }) => text);
  return texts ? rewordResult(result, () => texts.shift() ?? "") : result;
}
