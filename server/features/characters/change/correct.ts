import Type from "typebox";
import { applyEdit, type Balances, sameValue } from "../../../engine/index.ts";
import { line, type WriteContext } from "../../../runtime/index.ts";
import type { Character } from "../character.ts";
import type { ChangeDraft } from "./draft.ts";
import { draftOperation, type OperationCall } from "./operate.ts";

const MOST_CORRECTIONS = 500;

/** One of the game's corrections, as a request names it. */
export const NAMED_CORRECTION = {
  id: line("Correction", 100),
  input: Type.Optional(Type.Unsafe<object>({ type: "object", title: "Its input" })),
};

export const CORRECTION_LIST = {
  title: "Corrections",
  description: "Made in order. The gates judge the sheet after the last.",
  minItems: 1,
  maxItems: MOST_CORRECTIONS,
};

export interface CorrectionStep extends Pick<OperationCall, "id" | "prefix"> {
  input?: object | undefined;
}

type Cause = Pick<OperationCall, "reason" | "source" | "amongMany">;

function sumOf(one: Balances, other: Balances = {}): Balances {
  const sum = { ...one };
  for (const [id, amount] of Object.entries(other)) sum[id] = (sum[id] ?? 0) + amount;
  return sum;
}

/**
 * Corrections of one character as a single change, so that they are judged and reversed as one.
 * Each reads the sheet as those before it left it. Undefined if together they change nothing.
 */
export function draftCorrections(
  context: WriteContext,
  character: Character,
  steps: CorrectionStep[],
  cause: Cause,
): ChangeDraft | undefined {
  const call = { kind: "corrections", asker: "staff", unjudged: steps.length > 1 } as const;
  let current = character;
  const parts: ChangeDraft[] = [];
  for (const { id, input = {}, prefix } of steps) {
    const part = draftOperation(context, current, { ...call, ...cause, id, input, prefix });
    const { edits = [], amounts = {} } = part;
    if (edits.length > 0 || Object.keys(amounts).length > 0) parts.push(part);
    const sheet = edits.reduce(applyEdit, current.sheet);
    current = { ...current, sheet, balances: sumOf(current.balances, amounts) };
  }
  const [first] = parts;
  const isSame =
    sameValue(current.sheet, character.sheet) && sameValue(current.balances, character.balances);
  if (!first || isSame) return undefined;
  return {
    ...first,
    summary: [...new Set(parts.map(({ summary }) => summary))].join("; "),
    edits: parts.flatMap(({ edits = [] }) => edits),
    amounts: parts.reduce((sum, { amounts }) => sumOf(sum, amounts), {}),
    lines: [...new Set(parts.flatMap(({ lines = [] }) => lines))],
  };
}
