// Each action reads its encounter before and after itself, and everyone who watches reads it again.
// A state or a display is replaced and never changed, so they can all share one parsed copy, and
// with it whatever the engine has worked out about its sheets.

import { LRUCache } from "lru-cache";

const MOST_LETTERS = 500_000;

const recent = new LRUCache<string, object>({
  maxSize: MOST_LETTERS,
  sizeCalculation: (_value, text) => text.length,
});

const texts = new WeakMap<object, string>();

export function toJson(value: object): string {
  const text = texts.get(value) ?? JSON.stringify(value);
  recent.set(text, value);
  texts.set(value, text);
  return text;
}

export function fromJson<Value extends object>(text: string): Value {
  const value = recent.get(text) ?? JSON.parse(text);
  recent.set(text, value);
  texts.set(value, text);
  return value;
}
