import { nearest } from "../nearest.ts";
import type { RuleTable, ValueType } from "./types.ts";

/** Something wrong with the rules themselves, found before they run. */
export class Mistake extends Error {
  /** The word to point at. */
  readonly near: string | undefined;
  readonly suggestion: string | undefined;

  constructor(message: string, near?: string, suggestion?: string) {
    super(message);
    this.near = near;
    this.suggestion = suggestion;
  }
}

/** Nothing is declared under the name that is `near`. */
export class UnknownName extends Mistake {}

/** The name that is `near` must be declared here, so its uses elsewhere are not at fault. */
export class NeededName extends UnknownName {}

/** In the order in which a setting is most likely meant to be one. */
const SETTING_KINDS = ["number", "flag", "text"] as const;

/** A setting, and the kind that a use of it calls for. */
export interface SettingUse {
  id: string;
  kind: (typeof SETTING_KINDS)[number];
}

/** Values that must be of one kind are not. */
export class Mismatch extends Mistake {
  /** The setting that is the odd one out, if one is. */
  readonly setting: SettingUse | undefined;

  constructor(message: string, types: ValueType[]) {
    super(message);
    const written = types.filter((type) => !type.settings && type.kind !== "none");
    const deciding = written.length > 0 ? written : types;
    const kind = SETTING_KINDS.find((each) => deciding.some((type) => type.kind === each));
    const [id] = types.flatMap((type) => (type.kind === kind ? [] : (type.settings ?? [])));
    this.setting = id && kind ? { id, kind } : undefined;
  }
}

/** Follows from a mistake that is reported where it was made. */
export class FollowOnMistake extends Error {}

export function unknownName(message: string, name: string, known: Iterable<string>): Mistake {
  return new UnknownName(message, name, nearest(name, known));
}

export function requireRow(table: RuleTable, id: string): void {
  if (!table.byId.has(id)) {
    throw unknownName(`The table ${table.id} has no row "${id}".`, id, table.byId.keys());
  }
}
