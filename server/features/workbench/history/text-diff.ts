import { structuredPatch } from "diff";
import type { FileDiff } from "../api.ts";

/** Text by path, with `\n` line ends. */
export type Texts = ReadonlyMap<string, string>;

/** Comparing is quadratic in the edits, so a file that differs by more is taken as rewritten. */
export const MOST_EDITS = 500;

function hunksOf(before: string, after: string): FileDiff["hunks"] {
  const patch = structuredPatch("", "", before, after, "", "", {
    context: 2,
    maxEditLength: MOST_EDITS,
  });
  if (patch) {
    return patch.hunks.map(({ newStart, lines }) => ({
      line: newStart,
      lines,
    }));
  }
  const signed = (sign: string, text: string): string[] =>
    text ? text.split("\n").map((line) => sign + line) : [];
  return [{ line: 1, lines: [...signed("-", before), ...signed("+", after)] }];
}

export function diffTexts(before: Texts, after: Texts): FileDiff[] {
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort();
  return paths.flatMap((path): FileDiff[] => {
    const [was, is] = [before.get(path), after.get(path)];
    if (was === is) return [];
    const hunks = hunksOf(was ?? "", is ?? "");
    if (was === undefined) return [{ path, kind: "added", hunks }];
    return [{ path, kind: is === undefined ? "removed" : "changed", hunks }];
  });
}
