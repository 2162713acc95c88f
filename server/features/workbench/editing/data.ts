// A draft's files as data. The text stays the one source: every change goes back into it.

import { isDeepStrictEqual } from "node:util";
import { schemaComment } from "../../../compiler/blank-game.ts";
import { formatDiagnostic } from "../../../compiler/index.ts";
import { isRecord, valueAt } from "../../../compiler/shape/schema.ts";
import { rewrite } from "../../../compiler/yaml/rewrite.ts";
import { parseFile } from "../../../compiler/yaml/source.ts";
import { conflict, invalid, notFound } from "../../../runtime/index.ts";
import type { Texts } from "../history/text-diff.ts";
import { placeOf } from "./paths.ts";

export type Data = Record<string, unknown>;

export function recordOf(value: unknown): Data {
  return isRecord(value) ? value : {};
}

/** What can be read under a file's key, however broken the rest is. */
export function peek(texts: Texts, path: string): Data {
  const { source } = parseFile({ path, text: texts.get(path) ?? "" });
  return recordOf(valueAt(source?.value, [placeOf(path).name]));
}

/** All that stands under a file's key. A file that cannot be read whole is refused. */
export function read(texts: Texts, path: string): Data {
  const text = texts.get(path);
  if (text === undefined) throw notFound("file");
  const { name } = placeOf(path);
  const { source, diagnostics } = parseFile({ path, text });
  const top = recordOf(source?.value);
  const isWhole = Object.keys(top).join() === name && isRecord(top[name] ?? {});
  if (isWhole && diagnostics.length === 0) return recordOf(top[name]);
  const [cause = `${path} must hold only "${name}:" and its entries.`] =
    diagnostics.map(formatDiagnostic);
  throw conflict(`Fix this in the YAML first. ${cause}`);
}

/** Lets `change` alter a file's data, and writes the difference. A file that is missing is made. */
export function edit(texts: Map<string, string>, path: string, change: (data: Data) => void): void {
  const { game, name } = placeOf(path);
  if (!texts.has(path)) texts.set(path, `${schemaComment(game, name)}${name}:\n`);
  const data = read(texts, path);
  change(data);
  const wanted: Data = JSON.parse(JSON.stringify(data));
  const text = rewrite(texts.get(path) ?? "", { [name]: wanted });
  const { source, diagnostics } = parseFile({ path, text });
  if (!isDeepStrictEqual(valueAt(source?.value, [name]) ?? {}, wanted) || diagnostics.length > 0) {
    throw invalid(`That cannot be written into ${path}. ${diagnostics[0]?.message ?? ""}`.trim());
  }
  texts.set(path, text);
}

/** The record at a path, made if it is missing. */
export function recordAt(data: Data, path: string[]): Data {
  return path.reduce((holder, key) => {
    const inner = recordOf(Object.hasOwn(holder, key) ? holder[key] : undefined);
    holder[key] = inner;
    return inner;
  }, data);
}

export function putInOrder(data: Data, ids: string[]): void {
  for (const id of ids) {
    const entry = data[id];
    delete data[id];
    data[id] = entry;
  }
}
