import { diffArrays } from "diff";
import { MOST_EDITS, type Texts } from "../history/text-diff.ts";

type Party = "draft" | "live";

/** Replaces the base's lines from `start` up to `end`. */
interface Hunk {
  by: Party;
  start: number;
  end: number;
  lines: string[];
}

interface Merged {
  text: string;
  clashes: boolean;
}

function hunksOf(base: string[], lines: string[], by: Party): Hunk[] {
  const parts = diffArrays(base, lines, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ by, start: 0, end: base.length, lines }];
  const hunks: Hunk[] = [];
  let position = 0;
  for (const { added, removed, value } of parts) {
    const start = position;
    if (!added) position += value.length;
    if (!added && !removed) continue;
    const last = hunks.at(-1);
    const hunk = last?.end === start ? last : { by, start, end: start, lines: [] };
    if (hunk !== last) hunks.push(hunk);
    hunk.end = position;
    if (added) hunk.lines = hunk.lines.concat(value);
  }
  return hunks;
}

/** Runs of hunks that touch the same lines, or start at the same place. */
function overlapping(hunks: Hunk[]): { start: number; end: number; hunks: Hunk[] }[] {
  const runs: ReturnType<typeof overlapping> = [];
  for (const hunk of hunks.toSorted((one, other) => one.start - other.start)) {
    const run = runs.at(-1);
    if (run && (hunk.start < run.end || hunk.start === run.start)) {
      run.hunks.push(hunk);
      run.end = Math.max(run.end, hunk.end);
    } else {
      runs.push({ start: hunk.start, end: hunk.end, hunks: [hunk] });
    }
  }
  return runs;
}

function patched(base: string[], start: number, end: number, hunks: Omit<Hunk, "by">[]): string[] {
  const pieces = hunks.flatMap((hunk, index) => [
    base.slice(hunks[index - 1]?.end ?? start, hunk.start),
    hunk.lines,
  ]);
  return [...pieces.flat(), ...base.slice(hunks.at(-1)?.end ?? start, end)];
}

/** Both sides of a clash, between markers that are not YAML: it cannot be published unsettled. */
function clash(draft: string[], live: string[]): string[] {
  return ["<<<<<<< yours", ...draft, "=======", ...live, ">>>>>>> theirs, from meanwhile"];
}

/** Combines two edits of one text, line by line. */
function mergeText(baseText: string, draft: string, live: string): Merged {
  const base = baseText.split("\n");
  const all = [
    ...hunksOf(base, draft.split("\n"), "draft"),
    ...hunksOf(base, live.split("\n"), "live"),
  ];
  const settled = overlapping(all).map(({ start, end, hunks }) => {
    const linesBy = (party: Party): string[] =>
      patched(
        base,
        start,
        end,
        hunks.filter(({ by }) => by === party),
      );
    const [ours, theirs] = [linesBy("draft"), linesBy("live")];
    if (hunks.every(({ by }) => by === "live"))
      return { start, end, lines: theirs, clashes: false };
    const clashes = hunks.some(({ by }) => by === "live") && ours.join("\n") !== theirs.join("\n");
    return { start, end, lines: clashes ? clash(ours, theirs) : ours, clashes };
  });
  return {
    text: patched(base, 0, base.length, settled).join("\n"),
    clashes: settled.some(({ clashes }) => clashes),
  };
}

/** As `mergeText`, where undefined is a file that does not exist. */
export function mergeFile(base?: string, draft?: string, live?: string): Partial<Merged> {
  if (live === base || live === draft) return { text: draft };
  if (draft === base) return { text: live };
  if (draft !== undefined && live !== undefined) return mergeText(base ?? "", draft, live);
  return {
    text: clash(draft?.split("\n") ?? [], live?.split("\n") ?? []).join("\n"),
    clashes: true,
  };
}

/** Combines two edits of a set of files, and names those in which they clash. */
export function mergeFolders(
  base: Texts,
  ours: Texts,
  theirs: Texts,
): { texts: Map<string, string>; clashes: string[] } {
  const texts = new Map<string, string>();
  const clashes: string[] = [];
  for (const path of [...new Set([...ours.keys(), ...theirs.keys()])].sort()) {
    const merged = mergeFile(base.get(path), ours.get(path), theirs.get(path));
    if (merged.clashes) clashes.push(path);
    if (merged.text !== undefined) texts.set(path, merged.text);
  }
  return { texts, clashes };
}
