import type { Game } from "../../engine/index.ts";
import { findRuleProblems } from "../../engine/procedure/compile/rules.ts";
import { type Fault, type Path, startsWith } from "../diagnostic.ts";
import { exampleFaults } from "../examples.ts";
import { Folder } from "../folder.ts";
import { chapterFaults } from "../game/chapters.ts";
import { readDeclarations } from "../game/declarations.ts";
import { listTables, readRows } from "../game/tables.ts";
import { valueAt } from "../shape/schema.ts";
import { wordsOf } from "../wording.ts";
import { type Mention, respelled } from "./mentions.ts";
import type { RenamedThing } from "./subjects.ts";

/** A formula stops at its first mistake, so each round settles one mention in each. */
const MAX_ROUNDS = 60;

/** By file name. A chapter is `chapters/ID`, and holds its lines. */
export type Documents = Map<string, unknown>;

interface Names {
  from: string;
  to: string;
  /** The row that goes, because `to` takes its place. */
  merged?: Path | undefined;
}

/**
 * One word may name several things. So the declaration is renamed, and then each mention that the
 * compiler complains of is turned, and turned back if it complains of that.
 */
export class Renaming {
  readonly #mentions = new Map<string, Mention[]>();
  readonly #lastTurned = new Map<string, Mention>();

  constructor(
    readonly game: Game,
    readonly documents: Documents,
    readonly names: Names,
    subject: RenamedThing,
  ) {
    for (const [name, data] of documents) {
      const found: Mention[] = [];
      respelled(data, [], names.from, (path, form) => {
        found.push({ path, form, renamed: subject.isSurely({ path, form }), turns: 0 });
        return names.from;
      });
      this.#mentions.set(name, found);
    }
  }

  /** The files as they are once nothing more can be put right. */
  settle(): Documents {
    const game = this.#repeat(() => this.#compile());
    if (game) {
      for (const example of this.game.examples) this.#settleExample(game, example.id);
      this.#repeat(() => {
        const read = { ...game, examples: [], chapter_texts: this.#chapterTexts() };
        return { game, faults: chapterFaults(read) };
      });
    }
    return new Map([...this.documents.keys()].map((name) => [name, this.#dataOf(name)]));
  }

  #dataOf(name: string): unknown {
    const { from, to, merged } = this.names;
    const mentions = this.#mentions.get(name) ?? [];
    let position = 0;
    const data = respelled(this.documents.get(name), [], from, (path) => {
      const isDropped = merged && path.join() === merged.join();
      return mentions[position++]?.renamed && !isDropped ? to : from;
    });
    if (merged?.[0] === name) Reflect.deleteProperty(Object(valueAt(data, [name])), from);
    return data;
  }

  #chapterTexts(): Record<string, string> {
    const texts = (this.game.chapters ?? []).map((id) => {
      const lines = valueAt(this.#dataOf(`chapters/${id}`), ["chapters", id]) as string[];
      return [id, lines.join("\n")];
    });
    return Object.fromEntries(texts);
  }

  #compile(): { game: Game; faults: Fault[] } {
    const names = [...this.documents.keys()].filter((name) => !name.startsWith("chapters/"));
    const files = names.map((name) => {
      const data = this.#dataOf(name);
      const path = fileNameOf(name, data);
      return [path, { path, text: JSON.stringify(data) }] as const;
    });
    const folder = new Folder(this.game.id, new Map(files));
    const draft = readDeclarations(this.game.id, folder);
    const misshapen = readRows(folder, draft, listTables(folder, draft));
    const reported = folder.diagnostics.map(({ path = [], message }) => ({ path, message }));
    const faults = [...reported, ...misshapen];
    return { game: draft.game, faults: faults.length > 0 ? faults : findRuleProblems(draft.game) };
  }

  /** Gives the game once it has no faults. */
  #repeat(check: () => { game: Game; faults: Fault[] }): Game | undefined {
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const { game, faults } = check();
      if (faults.length === 0) return game;
      const byPlace = new Map(faults.toReversed().map((fault) => [fault.path.join(), fault]));
      const turned = new Set([...byPlace.values()].flatMap((fault) => this.#blame(fault) ?? []));
      if (turned.size === 0) break;
      for (const mention of turned) {
        mention.renamed = !mention.renamed;
        mention.turns++;
      }
    }
    return undefined;
  }

  #mentionsUnder(path: Path): Mention[] {
    const { from, to } = this.names;
    const alike = (steps: Path): Path => steps.map((step) => (step === to ? from : step));
    const all = [...this.#mentions.values()].flat();
    return all.filter((mention) => startsWith(alike(mention.path), alike(path)));
  }

  #blame({ path, near, missing, message }: Fault): Mention | undefined {
    const { from, to } = this.names;
    const named = [near ?? missing, ...wordsOf(message)].find((it) => it === from || it === to);
    const place = this.#mentionsUnder(path).filter(
      // A fault in a value is not the fault of its key, unless that is all there is.
      (mention, _index, all) => mention.form !== "key" || all.length === 1 || missing === undefined,
    );
    const suspects = place.filter((mention) =>
      named ? mention.renamed === (named === to) : mention.path.length === path.length,
    );
    const last = this.#lastTurned.get(path.join());
    const wasWrong = last?.turns === 1 && named && suspects.includes(last);
    const blamed = wasWrong ? last : suspects.find(({ turns }) => turns === 0);
    if (blamed) this.#lastTurned.set(path.join(), blamed);
    return blamed;
  }

  /** An example's complaints do not say where they lie, so all its mentions are tried, then each. */
  #settleExample(game: Game, id: string): void {
    const mentions = this.#mentionsUnder(["examples", id]).filter(({ path }) => path.length > 2);
    if (mentions.length === 0) return;
    const passes = (renamed: Mention[]): boolean => {
      for (const mention of mentions) mention.renamed = renamed.includes(mention);
      const examples = Object(valueAt(this.#dataOf("examples"), ["examples"]));
      const example = { id, ...(examples[id] ?? examples[this.names.to]) };
      const isKnown = !example.check || game.checks.some((check) => check.id === example.check);
      return isKnown && exampleFaults(game, example).length === 0;
    };
    const tries = [[], mentions, ...mentions.map((mention) => [mention])];
    if (!tries.some(passes)) passes(mentions);
  }
}

/** A table's file is named after its key. */
export function fileNameOf(name: string, data: unknown): string {
  return /[./]/.test(name) ? name : (Object.keys(Object(data))[0] ?? name);
}
