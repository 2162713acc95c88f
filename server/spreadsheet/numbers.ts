import { quote, Unreadable } from "./faults.ts";

const DAY_MS = 86_400_000;

/** One thousand in some countries, and one in others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const PLAIN = /^(\d+)(?:[.,]0+)?$/;
const GROUPED = /^([1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;
/** A spreadsheet may add midnight to a date. */
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[ T]0?0:00(?::00)?)?$/;

/** A whole number in any country's spelling, where that has only one reading. */
export function readWhole(text: string): number {
  const spelled = text.normalize("NFKC").replace("−", "-").replaceAll("’", "'");
  const unsigned = spelled.replace(/^[+-]/, "");
  if (AMBIGUOUS.test(unsigned)) {
    const readings = `${unsigned.replace(/[.,]/, "")} or ${Number(unsigned.replace(",", "."))}`;
    throw new Unreadable(`${quote(text)} could mean ${readings}. Write it in digits alone.`);
  }
  const digits = (PLAIN.exec(unsigned) ?? GROUPED.exec(unsigned))?.[1]?.replace(/\D/g, "");
  const size = Number(digits);
  if (!Number.isSafeInteger(size)) {
    const complaint = digits ? "is too large" : "is not a whole number in plain digits";
    throw new Unreadable(`${quote(text)} ${complaint}.`);
  }
  return spelled.startsWith("-") ? 0 - size : size;
}

/** Days since 1970. Only the year first says which of the other two is the month. */
export function readDay(text: string): number {
  const [, year, , month = "", day = ""] = YEAR_FIRST.exec(text.normalize("NFKC")) ?? [];
  const iso = `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
  const time = year ? Date.parse(iso) : Number.NaN;
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(iso)) {
    throw new Unreadable(`${quote(text)} is not a date written as 2030-01-31.`);
  }
  return time / DAY_MS;
}

export function writeDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}
