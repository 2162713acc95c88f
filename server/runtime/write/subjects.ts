import { sql } from "kysely";
import { reusable, type TableName, untyped } from "../../store/index.ts";
import type { Context } from "../context.ts";
import { conflict, forbidden, notFound, Problem } from "../problem.ts";
import type { Subject } from "../read/resource.ts";
import { requireAccess } from "../viewer.ts";
import type { Action } from "./action.ts";
import { blockOf, situationOf } from "./offers.ts";
import type { ParsedBody } from "./request.ts";

/** The subjects, if they exist for this viewer and the action is theirs to do. */
export async function permittedSubjects(
  action: Action,
  ids: ParsedBody["ids"],
  context: Context,
): Promise<Subject[]> {
  const { resource } = action;
  if (resource && action.subject !== "none") requireAccess(context.viewer, resource.permission);
  const subjects = (await resource?.find(context, ids)) ?? [];
  if (resource && subjects.length < ids.length) throw notFound(resource.noun);
  requireAccess(context.viewer, action.permission);
  if (subjects.some((subject) => action.offeredTo?.(situationOf(subject, context)) === false)) {
    throw forbidden(`"${action.label}" is not yours to do on this ${resource?.noun}.`);
  }
  return subjects;
}

export function refuseBlocked(action: Action, subjects: Subject[], context: Context): void {
  for (const subject of subjects) {
    const block = blockOf(action, situationOf(subject, context));
    if (!block) continue;
    const [status, message] = typeof block === "string" ? [409, block] : [403, block.forbidden];
    if (action.subject === "one") throw new Problem(status, message);
    const position = subjects.indexOf(subject);
    const whole = `Nothing was done, because of number ${position + 1} in the selection. ${message}`;
    throw new Problem(status, whole, { [`ids.${position}`]: message });
  }
}

interface Versioned extends Subject {
  /**
   * For a record whose `version` leaves out the changes that a reader cannot see: the versions that
   * are current for this viewer. Its feature counts the changes, since only that knows who sees one.
   */
  currentVersions?: number[];
}

export function refuseStale(
  action: Action,
  subject: Versioned,
  { version, input }: ParsedBody,
): void {
  if (typeof version !== "number" || subject.version === undefined) return;
  if ((subject.currentVersions ?? [subject.version]).includes(version)) return;
  if (version < subject.version && action.stillCurrent?.(subject, version, input)) return;
  throw conflict(
    `This ${action.resource?.noun} has changed since you opened it. Reload it and try again.`,
  );
}

const versionRaisers = new Map<TableName, ReturnType<typeof reusable>>();

function versionRaiser(table: TableName): ReturnType<typeof reusable> {
  const raiser =
    versionRaisers.get(table) ??
    reusable((db, [id, version]) =>
      untyped(db)
        .updateTable<string>(table)
        .set({ version: sql`version + 1` })
        .where("id", "=", id)
        .where("version", "=", version),
    );
  versionRaisers.set(table, raiser);
  return raiser;
}

/** Raises each subject's version, unless the action has already. */
export async function raiseVersions(
  action: Action,
  subjects: Versioned[],
  context: Context,
): Promise<void> {
  if (!action.resource || action.keepsVersion) return;
  const raise = versionRaiser(action.resource.table);
  for (const { id, version, currentVersions } of subjects) {
    if (version !== undefined && !currentVersions) await raise(context.db, [id, version]);
  }
}
