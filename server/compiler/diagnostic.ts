/** Counted from 1, as editors count. */
export interface Position {
  line: number;
  column: number;
}

export interface Diagnostic extends Position {
  /** Relative to the rules folder, with forward slashes. */
  file: string;
  /** Just past the last character at fault. */
  end: Position;
  message: string;
  /** The nearest valid name. */
  suggestion?: string;
  /** The keys that lead to the value at fault, from the file's own. */
  path?: Path;
}

export type Path = readonly (string | number)[];

/** A fault in a file's value, before it is located in the text. */
export interface Fault {
  /** From the top of the file, so it starts with the file's one key. */
  path: Path;
  message: string;
  suggestion?: string;
  /** Point at the name, not at its value. */
  atKey?: boolean;
  /** The path ends in a key that is taken for a slip for `suggestion`. */
  misspelt?: boolean;
  /** The word to point at, within a text such as a formula. */
  near?: string;
  /** The name that is used here, and declared nowhere. */
  missing?: string;
  /** `missing` is required, and this fault is where it should be declared. */
  needed?: boolean;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, depth) => depth < path.length && String(step) === String(path[depth]));
}

export function aboutFile(file: string, message: string, suggestion?: string): Diagnostic {
  const start = { line: 1, column: 1 };
  return { file, ...start, end: start, message, ...(suggestion && { suggestion }) };
}

/** `path:line:column: message`, which terminals and editors turn into a link. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { file, line, column, message, suggestion } = diagnostic;
  const hint = suggestion ? ` Did you mean "${suggestion}"?` : "";
  return `${file}:${line}:${column}: ${message}${hint}`;
}
