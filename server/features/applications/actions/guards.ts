import Type from "typebox";
import { conflict, type Situation } from "../../../runtime/index.ts";
import type { ApplicationStatus } from "../api.ts";
import type { ApplicationRow } from "../load.ts";
import { applications } from "../resource.ts";
import { VERDICTS } from "../status.ts";

/** What every action of a reviewer has in common. */
export const REVIEW = {
  resource: applications,
  permission: "applications.review",
  interested: ({ author_id, character }: ApplicationRow) => [
    author_id,
    character?.owner_id ?? null,
  ],
} as const;

export const RevisionRead = Type.Integer({
  title: "Revision",
  description: "The revision that you read.",
  minimum: 1,
  "x-widget": "hidden",
});

/** Blocks an action in any other status, and says who got there first. */
export function onlyWhile(
  ...allowed: ApplicationStatus[]
): (situation: Situation<ApplicationRow>) => string | null {
  return ({ subject: { status, decisions, author_name } }) => {
    if (allowed.includes(status)) return null;
    if (status === "pending") return "This application is waiting for a review.";
    if (status === "withdrawn") return `This application was withdrawn by ${author_name}.`;
    const decision = decisions.at(-1);
    if (status === "closed") return `This application was closed. ${decision?.notes}`;
    return `This application ${VERDICTS[status]} by ${decision?.actor_name} already.`;
  };
}

export function refuseUnread({ revision }: ApplicationRow, read: number): void {
  if (read === revision) return;
  throw conflict(
    `You named revision ${read}, and the newest is ${revision}. Read that one before you decide.`,
  );
}
