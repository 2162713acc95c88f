import { maxBy } from "es-toolkit";
import { nearest } from "../engine/index.ts";
import { aboutFile, type Diagnostic, type Fault, type Path } from "./diagnostic.ts";
import { SOURCE_LIMITS } from "./limits.ts";
import { malformedPaths } from "./shape/check-shape.ts";
import { mendKeys } from "./shape/mend.ts";
import { isRecord, type Schema, valueAt } from "./shape/schema.ts";
import { quote } from "./wording.ts";
import { parseFile, type RuleFile, type Source } from "./yaml/source.ts";

interface Part {
  /** The file's name, without its extension. */
  name: string;
  source: Source;
  key: string;
  value: unknown;
}

export interface FolderReport {
  /** What to report. */
  faults: Fault[];
  /** What is malformed or unread even with the keys mended, and so cannot be relied on. */
  flaws: Path[];
}

/**
 * The files of the platform or of one game, as one document: each file gives the key that it is
 * named after, and topic files such as `encounters.attacks.yaml` add to theirs. Faults are reported by
 * their path in that document.
 */
export class Folder {
  readonly diagnostics: Diagnostic[] = [];
  /** The names of the files, read or not. */
  readonly names: string[];
  private readonly slips = new Map<string, string>();
  /** The keys that were mended, by path, as they are written. */
  private readonly spellings = new Map<string, string>();
  private readonly parts = new Map<string, Part[]>();
  private readonly merged = new Map<string, unknown>();

  constructor(
    readonly path: string,
    readonly files: Map<string, RuleFile>,
  ) {
    const inOrder = [...files].sort(([one], [other]) => (one < other ? -1 : 1));
    this.names = [...new Set(inOrder.map(([name]) => keyOf(name)))];
    for (const [name, file] of inOrder) this.read(name, file);
    // Without one of its files, the others would only seem to be wrong.
    for (const [name] of inOrder) {
      if (!this.parts.get(keyOf(name))?.some((part) => part.name === name))
        this.merged.delete(keyOf(name));
    }
  }

  /** What is under a file's key; `undefined` if the file is missing or could not be read. */
  value(name: string): unknown {
    return this.merged.get(name);
  }

  /** The text of the files that give this key. */
  textOf(name: string): string {
    return [...this.files]
      .flatMap(([each, { text }]) => (keyOf(each) === name ? text : []))
      .join("\n");
  }

  /** These files as one value, by name. */
  values(names: string[]): Record<string, unknown> {
    return Object.fromEntries(names.map((name) => [name, this.value(name)]));
  }

  /** Holds files to their schemas, and reads on with each misspelt key as it was meant. */
  inspect(schemas: Record<string, Schema>, $defs?: Schema["$defs"]): FolderReport {
    const names = Object.keys(schemas);
    const [schema, values] = [{ properties: schemas, $defs }, this.values(names)];
    const { faults, spellings } = mendKeys(schema, values);
    for (const [path, written] of spellings) this.spellings.set(path, written);
    const holes = names.flatMap((name) => this.holesIn(name));
    const holePaths = new Set(holes.map((path) => path.join("/")));
    const followsFromHole = ({ path }: Fault): boolean =>
      holePaths.has(path.join("/")) ||
      (valueAt(values, path) === undefined && holePaths.has(path.slice(0, -1).join("/")));
    return {
      faults: faults.filter((fault) => !followsFromHole(fault)),
      flaws: [...holes, ...(faults.length > 0 ? malformedPaths(schema, values) : [])],
    };
  }

  /** Where a fault is in the text. */
  locate(fault: Fault): Diagnostic {
    const [name = "", ...rest] = fault.path.map(
      (step, depth) => this.spellings.get(fault.path.slice(0, depth + 1).join("/")) ?? step,
    );
    const file = this.partAt(fault.path);
    if (!file) return aboutFile(this.fileOf(name), fault.message, fault.suggestion);
    return file.source.locate({ ...fault, path: [file.key, ...rest] });
  }

  /** A place as a message names it: `checks.yaml:12`. */
  placeOf(fault: Omit<Fault, "message">): string {
    const { file, line } = this.locate({ ...fault, message: "" });
    return `${file.slice(this.path.length + 1)}:${line}`;
  }

  report(fault: Fault): void {
    if (this.diagnostics.length > SOURCE_LIMITS.diagnostics) return;
    const { path, near } = fault;
    const diagnostic = this.locate(fault);
    if (this.partAt(path)?.source.setAside.has(diagnostic.line)) return;
    // One slip under an anchor is a fault of every row that copies it.
    const slip = [diagnostic.file, diagnostic.line, diagnostic.column, path.at(-1), near].join();
    const firstPath = this.slips.get(slip) ?? path.join();
    this.slips.set(slip, firstPath);
    if (firstPath === path.join()) this.diagnostics.push({ ...diagnostic, path });
  }

  /** Reports files that do not belong here and files that are missing; a misnamed one only once. */
  expect(required: string[], optional: string[], whyUnknown: string): void {
    const absent = [...required, ...optional].filter((name) => !this.names.includes(name));
    const missing = new Set(required.filter((name) => absent.includes(name)));
    for (const name of this.names) {
      if (required.includes(name) || optional.includes(name)) continue;
      const meant = nearest(name, absent);
      if (meant) missing.delete(meant);
      this.diagnostics.push(aboutFile(this.fileOf(name), whyUnknown, meant && `${meant}.yaml`));
    }
    for (const name of missing) {
      const message = `This file is missing. Create it, starting with the line "${name}:".`;
      this.diagnostics.push(aboutFile(this.fileOf(name), message));
    }
  }

  /** The file that holds most of this path. */
  private partAt([name, ...rest]: Path): Part | undefined {
    const depthIn = ({ value }: Part): number =>
      rest.findLastIndex((_step, depth) => valueAt(value, rest.slice(0, depth + 1)) !== undefined);
    return maxBy(this.parts.get(String(name)) ?? [], depthIn);
  }

  private holesIn(name: string): Path[] {
    const holes = (this.parts.get(name) ?? []).flatMap(({ source }) => source.holes);
    return holes.map((path) => [name, ...path.slice(1)]);
  }

  private fileOf(name: string | number): string {
    return `${this.path}/${name}.yaml`;
  }

  private add(name: string, part: Part): void {
    const others = this.parts.get(name) ?? [];
    const merged = mergeTopic(this.merged.get(name), part.value, (path) => {
      const message = `${quote(path.at(-1) ?? "")} is in ${this.partAt([name, ...path])?.name}.yaml already. Keep one of them.`;
      this.diagnostics.push(
        part.source.locate({ path: [part.key, ...path], atKey: true, message }),
      );
    });
    this.merged.set(name, merged);
    this.parts.set(name, [...others, part]);
  }

  private read(fileName: string, file: RuleFile): void {
    const name = keyOf(fileName);
    const { source, diagnostics } = parseFile(file);
    for (const diagnostic of diagnostics) this.diagnostics.push(diagnostic);
    if (!source) return;
    const top = isRecord(source.value) ? source.value : {};
    const keys = Object.keys(top);
    const [first] = keys;
    const complain = (key: string, message: string, suggestion?: string): void => {
      this.diagnostics.push(source.locate({ path: [key], atKey: true, message, suggestion }));
    };

    if (first === undefined) {
      complain(name, `This file must start with the line "${name}:", with the rest indented.`);
    } else if (keys.length > 1) {
      const stray = keys.find((key) => key !== name) ?? first;
      const message = `${quote(stray)} is not indented, so it is outside "${name}:". A file holds one table: indent this, or give it a file of its own.`;
      complain(stray, message);
    } else {
      if (first !== name) {
        complain(first, `${quote(first)} must be the same as the file's name.`, name);
      }
      // A table with its last row deleted is an empty table.
      this.add(name, { name: fileName, source, key: first, value: top[first] ?? {} });
    }
  }
}

function keyOf(fileName: string): string {
  return fileName.replace(/\..*/, "");
}

/** A topic adds keys, and entries under them. No entry is split between two files. */
function mergeTopic(
  earlier: unknown,
  added: unknown,
  onTwice: (path: Path) => void,
  path: Path = [],
): unknown {
  if (earlier === undefined) return added;
  if (path.length > 1 || !isRecord(earlier) || !isRecord(added)) {
    onTwice(path);
    return earlier;
  }
  const entries = Object.entries(added).map(([key, value]) => [
    key,
    mergeTopic(Object.hasOwn(earlier, key) ? earlier[key] : undefined, value, onTwice, [
      ...path,
      key,
    ]),
  ]);
  return { ...earlier, ...Object.fromEntries(entries) };
}
