import { appendEntry } from "../audit/chain.ts";
import { changesOf, type RecordedChange } from "../audit/changes.ts";
import type { Context, Dice } from "../context.ts";
import { forbidden, invalid } from "../problem.ts";
import { ANONYMOUS, hasStakeIn, mayDealWith, SYSTEM } from "../viewer.ts";
import type { Action, WriteContext } from "./action.ts";
import { selfDealing } from "./offers.ts";
import type { ActionRequest } from "./request.ts";

const DEFAULT_ORIGIN = "http://127.0.0.1:3000";

export function refuseDraw(): never {
  throw invalid("This draws dice, so it has no preview.");
}

const NO_DICE: Dice = { roll: refuseDraw, seed: refuseDraw };

/** Gathers what one run of an action reports, and writes its audit entry. */
export class Journal {
  readonly changes: RecordedChange[] = [];
  readonly followUps: (() => Promise<void>)[] = [];
  readonly context: WriteContext;
  readonly #action: Action;
  #selfDealing = false;

  constructor(action: Action, context: Context, { origin, preview }: ActionRequest) {
    const { viewer, runtime } = context;
    this.#action = action;
    this.context = {
      ...context,
      tx: context.db,
      dice: preview ? NO_DICE : runtime.dice,
      isPreview: preview === true,
      origin: runtime.publicUrl ?? origin ?? DEFAULT_ORIGIN,
      record: (target, ...lines) => this.changes.push(...changesOf(target, lines, viewer.id)),
      dealWith: (ownerId) => {
        if (!mayDealWith(viewer, ownerId)) throw forbidden(selfDealing(viewer, ownerId));
        this.#selfDealing ||= hasStakeIn(viewer, ownerId);
      },
      afterCommit: (work) => this.followUps.push(work),
    };
  }

  audit(actorId: string, ids: (string | number)[], reason: unknown): Promise<number> {
    const { changes } = this;
    const action = this.#action;
    const hidden = changes.length > 0 && changes.every((c) => c.visibility === "staff_only");
    return appendEntry(
      this.context.tx,
      {
        at: this.context.now,
        actor_id: actorId === SYSTEM.id || actorId === ANONYMOUS.id ? null : actorId,
        resource: action.resourceName,
        action: action.name,
        label: action.label,
        record_id: ids.length === 1 ? String(ids[0]) : null,
        visibility: action.visibility ?? (hidden ? "staff_only" : "owner_and_staff"),
        self_dealing: this.#selfDealing ? 1 : 0,
        rules_hash: this.context.rules.hash,
      },
      { reason: typeof reason === "string" ? reason : null, changes },
    );
  }
}
