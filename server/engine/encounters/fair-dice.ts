/** One die of an encounter. They are numbered from 1, and a voided die keeps its number. */
export interface DrawnDie {
  number: number;
  sides: number;
  face: number;
}

const HEX_DIGITS = 8;
const VALUES = 16 ** HEX_DIGITS;

/** The text whose SHA-256 decides a die. `attempt` starts at 0. */
export function dieText(seed: string, number: number, attempt: number): string {
  return `${seed}:${number}:${attempt}`;
}

/** Undefined for the few highest values, which would favour the low faces: try the next attempt. */
export function faceOf(hexDigest: string, sides: number): number | undefined {
  const value = Number.parseInt(hexDigest.slice(0, HEX_DIGITS), 16);
  return value < VALUES - (VALUES % sides) ? (value % sides) + 1 : undefined;
}
