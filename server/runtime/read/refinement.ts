import type { Context, Runtime } from "../context.ts";
import type { ListQuery } from "./selection.ts";

/** What SQL could not do of a list's query. */
export interface Leftover {
  /** The other filters. */
  filter: Record<string, unknown>;
  /** Those of the refinement's own filter. Any of them may hold. */
  values: string[];
  sort: ListQuery["sort"];
}

/** Takes every id that SQL found, in order, and gives those that stay, in their final order. */
export type Refine = (ids: string[]) => Promise<string[]>;

/** A filter, and sorts, that have to read the rows. It answers for what the viewer may see. */
export interface Refinement {
  /** The resource whose lists it adds to. */
  resource: string;
  filter: string;
  /** Undefined leaves an unknown sort to be refused. */
  plan(context: Context, leftover: Leftover): Refine | undefined;
}

export function refinementOf({ features }: Runtime, resource: string): Refinement | undefined {
  return features.find(({ refinement }) => refinement?.resource === resource)?.refinement;
}
