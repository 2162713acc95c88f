import { ID_PATTERN, Id } from "../engine/format/common.ts";
import type { Schema } from "./shape/schema.ts";
import { quote } from "./wording.ts";

const ID = new RegExp(ID_PATTERN);
const { maxLength = 0 }: Schema = Id;

/** Names that every JavaScript object already answers to. */
export function isReserved(name: string): boolean {
  return name === "prototype" || name in Object.prototype;
}

export function isId(name: string): boolean {
  return ID.test(name) && name.length <= maxLength && !isReserved(name);
}

export function explainBadId(name: string): { message: string; suggestion?: string } {
  if (isReserved(name)) return { message: `${quote(name)} is reserved. Choose another name.` };
  const tidied = name
    .normalize("NFKD")
    .replace(/\p{Mark}|['’]/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "");
  return {
    message: `${quote(name)} cannot be an id. An id starts with a letter, and has up to ${maxLength} small letters, digits and underscores.`,
    suggestion: isId(tidied) ? tidied : undefined,
  };
}

/** An id for something new, made from its label. `noun` helps out where that gives none. */
export function freshId(label: string, noun: string, isTaken: (id: string) => boolean): string {
  const short = label.slice(0, maxLength / 2);
  const stem =
    explainBadId(short).suggestion ?? explainBadId(`${noun} ${short}`).suggestion ?? noun;
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}_${number}`;
  return id;
}
