import { getSession } from "./session.ts";

/** `draft`: what was typed and not sent. `attempt`: a write whose answer has not come. */
type Kind = "draft" | "attempt";

const STORED_KEY = /^rulewarden\.(?:draft|attempt)\.([^.]+)\./;

function storageKey(kind: Kind, name: string): string {
  return `rulewarden.${kind}.${getSession().viewer?.id}.${name}`;
}

/** What this browser keeps for the viewer, until they sign out. */
export function readStored<Value>(kind: Kind, name: string): Value | null {
  return JSON.parse(localStorage.getItem(storageKey(kind, name)) ?? "null");
}

/** Null forgets it. */
export function writeStored(kind: Kind, name: string, value: object | null): void {
  if (value) localStorage.setItem(storageKey(kind, name), JSON.stringify(value));
  else localStorage.removeItem(storageKey(kind, name));
}

export function storedNames(kind: Kind): string[] {
  const prefix = storageKey(kind, "");
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

export function countDrafts(): number {
  return storedNames("draft").length;
}

/** Someone whose sign-in ran out may have left private text behind. */
export function forgetOtherUsers(viewerId: string): void {
  for (const key of Object.keys(localStorage)) {
    const [, userId = viewerId] = STORED_KEY.exec(key) ?? [];
    if (userId !== viewerId) localStorage.removeItem(key);
  }
}
