// Stats that the rules roll for a new character. They stay a player's until a character has them.

import {
  describeFaces,
  lacksRolls,
  type RolledStat,
  rollStats,
  sheetFields,
  strictest,
} from "../../engine/index.ts";
import { conflict, type Line, type WriteContext } from "../../runtime/index.ts";
import { judgeAsAuthor, judgeUnrolled, type Submission } from "./judge.ts";
import { type ApplicationKind, makesCharacter } from "./kinds.ts";
import { OPEN } from "./status.ts";

/** The rolls of the player's last application, unless it made a character. */
export async function unusedRolls(
  { tx, viewer }: WriteContext,
  kind: ApplicationKind,
): Promise<RolledStat[]> {
  if (!makesCharacter(kind) || !lacksRolls(kind.game, [])) return [];
  const earlier = await tx
    .selectFrom("applications")
    .select(["rolled_stats as rolled", "status"])
    .where("author_id", "=", viewer.id)
    .where("game", "=", kind.game.id)
    .where("rolled_stats", "is not", null)
    .orderBy("created_at", "desc")
    .execute();
  if (earlier.some(({ status }) => OPEN.includes(status))) {
    throw conflict(
      "Stats are rolled for one character at a time. Withdraw your open application, or wait for a decision.",
    );
  }
  const [last] = earlier;
  const isUsed = earlier.some(
    ({ rolled, status }) => status === "approved" && rolled === last?.rolled,
  );
  return last?.rolled && !isUsed ? JSON.parse(last.rolled) : [];
}

function rollLine({ game }: ApplicationKind, { path, label, value, dice }: RolledStat): Line {
  const field = sheetFields(game)[path[0] ?? ""];
  return {
    label: `Rolled ${label}`,
    after: `${value} (${dice.flatMap(describeFaces).join(", ")})`,
    visibility: strictest([field?.visibility, "owner_and_staff"]),
  };
}

export interface Judged {
  title: string;
  /** As the application stores it. */
  rolled_stats: string | null;
  /** One for each new roll. */
  lines: Line[];
}

/** Refuses a submission or rolls what it lacks, and never both. */
export async function judgeAndRoll(context: WriteContext, submission: Submission): Promise<Judged> {
  const { kind, rolled: earlier } = submission;
  const mustRoll = makesCharacter(kind) && lacksRolls(kind.game, earlier);
  const title = await (mustRoll ? judgeUnrolled : judgeAsAuthor)(context, submission);
  const rolled = mustRoll ? rollStats(kind.game, earlier, context.dice) : earlier;
  return {
    title,
    rolled_stats: rolled.length > 0 ? JSON.stringify(rolled) : null,
    lines: rolled.filter((each) => !earlier.includes(each)).map((each) => rollLine(kind, each)),
  };
}
