import {
  type Context,
  can,
  type Subject,
  type Viewer,
  type WriteContext,
} from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { type About, type Found, playsIn, type Topic } from "../comments/index.ts";

export interface Overturning {
  reason: string;
  /** For a correction: also reverse whatever depends on it. */
  chain?: boolean;
}

/** A kind of ruling that a player can appeal. */
export interface Appealable<Ruled extends Subject = Subject> {
  topic: Topic<Ruled>;
  /** Who made the ruling that now stands against the player. Undefined if none does. */
  rulingOn(row: Ruled): { by: string | null } | undefined;
  /** Whether it stands against this viewer. */
  concerns(row: Ruled, viewer: Viewer): boolean;
  /** A sentence that says what `overturn` does. */
  remedy(row: Ruled): string;
  /** Takes the ruling back. Throwing a `Problem` refuses that, and the appeal stays open. */
  overturn(context: WriteContext, row: Ruled, given: Overturning): Promise<void>;
}

declare module "../../runtime/feature.ts" {
  interface Feature {
    appealable?: Appealable;
  }
}

export function appealableOf({ runtime }: Context, { topic }: Found): Appealable | undefined {
  return runtime.features.find(({ appealable }) => appealable?.topic === topic)?.appealable;
}

/** The two sides of an appeal. */
export type Sides = Pick<Row<"appeals">, "ruled_by" | "appellant_id">;

export function hearsSuch(viewer: Viewer, { topic }: Found): boolean {
  return can(viewer, "staff.view") && can(viewer, topic.permission);
}

/** Why a member of staff must leave this appeal to others. An Owner is no exception. */
export function whyPartial(viewer: Viewer, sides: Sides, about: Found): string | null {
  if (viewer.id === sides.ruled_by) {
    return "You made this ruling, so another member of staff must decide the appeal.";
  }
  if (viewer.id === sides.appellant_id || playsIn(viewer, about)) {
    return "You have a stake in this, so another member of staff must decide the appeal.";
  }
  return null;
}

/** Whether the viewer's own ruling on this record was overturned. */
export async function wasOverruled({ db, viewer }: Context, about: About): Promise<boolean> {
  const appeal = await db
    .selectFrom("appeals")
    .select("id")
    .where((eb) => eb.and({ ...about, ruled_by: viewer.id, status: "overturned" }))
    .executeTakeFirst();
  return appeal !== undefined;
}

/** By id, when the ruling on each of these records was overturned, if it was. */
export async function overturnedAt(
  { db }: Context,
  resource: string,
  ids: string[],
): Promise<Map<string, string | null>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom("appeals")
    .select(["record_id", "closed_at"])
    .where((eb) => eb.and({ resource, status: "overturned" }))
    .where("record_id", "in", ids)
    .execute();
  return new Map(rows.map(({ record_id, closed_at }) => [record_id, closed_at]));
}

export function mayDecide(viewer: Viewer, sides: Sides, about: Found): boolean {
  return hearsSuch(viewer, about) && whyPartial(viewer, sides, about) === null;
}
