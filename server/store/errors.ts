/** The database cannot be used by this version, and was left as it was. */
export class FormatError extends Error {}

const UNAVAILABLE_CODES = [
  /^SQLITE_(FULL|IOERR|BUSY|READONLY|CANTOPEN|NOMEM)/,
  // PostgreSQL's classes: connection, insufficient resources, operator intervention, system error.
  /^(08|53|57|58)...$/,
  /^(25006|25P03|55000|55P03)$/,
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ENOSPC)$/,
];

/** pg's own errors have no code. */
const LOST_CONNECTION = /^Connection terminated|is not queryable$|^timeout exceeded when trying/;

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** A full disk, a lost connection or a writer that never gave up its turn. */
export function isUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = codeOf(error);
  return (
    UNAVAILABLE_CODES.some((pattern) => pattern.test(code)) ||
    LOST_CONNECTION.test(error.message) ||
    isUnavailable(error.cause)
  );
}

export function isDiskFull(error: unknown): boolean {
  return /^(SQLITE_FULL|53100)$/.test(codeOf(error));
}

export function isCorrupt(error: unknown): boolean {
  return codeOf(error).startsWith("SQLITE_CORRUPT");
}

export function isDuplicate(error: unknown): boolean {
  return /^(23505|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/.test(codeOf(error));
}

export function isConstraintBroken(error: unknown): boolean {
  return /^(23...$|SQLITE_CONSTRAINT)/.test(codeOf(error));
}
