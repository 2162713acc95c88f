import type { RuleSet } from "../engine/rules/rule-set.ts";
import type { Db } from "../store/index.ts";
import type { WaitingItem } from "./api.ts";
import type { RecordedChange } from "./audit/changes.ts";
import type { Context, Runtime } from "./context.ts";
import type { Query } from "./read/query.ts";
import type { Refinement } from "./read/refinement.ts";
import type { Resource } from "./read/resource.ts";
import type { Action, WriteContext } from "./write/action.ts";

export interface VerifyCheck {
  label: string;
  /** Yields a sentence for each fault. `db` is one consistent snapshot. */
  faults(db: Db, runtime: Runtime): AsyncIterable<string>;
}

export interface FinishedAction {
  resource: string;
  name: string;
  /** Its subjects, or the record that it created. */
  ids: (string | number)[];
  /** Null for an action that is not audited. */
  auditId: number | null;
  /** Unfiltered: pass them through `visibleChanges` before anyone reads them. */
  changes: readonly RecordedChange[];
}

export interface RuleFinding {
  /** A veto refuses the publication; a flag only tells staff. */
  verdict: "veto" | "flag";
  message: string;
  resource?: string;
  record_id?: string;
}

/** Starts background work, and returns the way to stop it. */
export type Worker = (runtime: Runtime) => () => Promise<void> | void;

export interface Feature {
  resources?: Resource[];
  actions?: Action[];
  queries?: Query[];
  refinement?: Refinement;
  verify?: VerifyCheck[];
  /** Run by a server, never by a command. */
  workers?: Worker[];
  /** Runs each time the app is opened, before any request. */
  open?(runtime: Runtime): Promise<void>;
  /** Removes one user's name and free text from this feature's tables. */
  erase?(context: WriteContext, userId: string): Promise<void>;
  /** A user has just been suspended, in this transaction. */
  suspended?(context: WriteContext, userId: string): Promise<void>;
  /** The viewer's own data, by section, for their download. */
  ownData?(context: Context): Promise<Record<string, unknown>>;
  /** What waits for the viewer, for the dashboard. */
  waiting?(context: Context): Promise<WaitingItem[]>;
  /** Judges rules that are about to replace `context.rules`. It only reads, since plans ask too. */
  reviewRules?(context: Context, next: RuleSet): Promise<RuleFinding[]>;
  /** Brings stored values over to rules that are about to replace `context.rules`. */
  carryOver?(context: WriteContext, next: RuleSet): Promise<void>;
  /** Called inside the transaction of every action that is about to commit. */
  observe?(context: WriteContext, finished: FinishedAction): Promise<void>;
}
