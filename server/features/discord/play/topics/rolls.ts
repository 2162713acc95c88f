import { bold, literal } from "../../../../discord-text.ts";
import { equationOf, tellingFigures } from "../../../../engine/encounters/index.ts";
import { type CheckResult, describeFaces } from "../../../../engine/index.ts";
import type { Context } from "../../../../runtime/index.ts";
import type { ChangeReceipt, Roll } from "../../../characters/api.ts";
import { gameOf } from "../../../games/index.ts";
import type { Answer } from "../../commands/command.ts";
import { button, rowsOf } from "../../components.ts";
import { asOnlooker, read } from "../../console.ts";
import { consoleLink } from "../../message.ts";
import { customId } from "../custom-id.ts";
import { offered, prose, type Topic } from "../topic.ts";

const LATEST_ROLLS = 5;

export function diceLines({ dice }: CheckResult): string[] {
  return dice
    .filter(({ faces }) => faces.length > 0)
    .map((group) => `${group.label}: ${describeFaces(group).join(" ")}`);
}

function checkLines(check: CheckResult): string[] {
  const figures = check.figures.map((figure) => ({ ...figure, hidden: false }));
  const sums = tellingFigures({ ...check, figures }).map(
    (figure) => `${figure.label}: ${equationOf(figure)}`,
  );
  const outcome = check.outcome_label ? `: ${bold(check.outcome_label)}` : "";
  const details = [...diceLines(check), ...sums].map((detail) => `> ${literal(detail)}`);
  return [literal(check.label) + outcome, ...details];
}

async function describe(context: Context, roll: Roll): Promise<Answer> {
  const [character] = await read(context, "characters", { filter: { id: roll.character_id } });
  return {
    lines: [
      `${bold(character?.name ?? "A character")}: ${prose(roll.summary)}`,
      ...roll.checks.flatMap(checkLines),
      ...roll.held.map(prose),
      ...roll.steps.map(
        ({ summary, says }) => `- ${prose(says ? `${summary}: ${says}` : summary)}`,
      ),
    ],
    link: consoleLink(context, "Open the sheet", `/characters/${roll.character_id}/show`),
  };
}

/** A roll that was just made: for the channel if an onlooker may see it, or else for its player. */
export async function announceRoll(context: Context, id: string): Promise<Answer> {
  const onlooker = asOnlooker(context);
  const [open] = await read(onlooker, "rolls", { filter: { id } });
  const [roll] = open ? [open] : await read(context, "rolls", { filter: { id } });
  if (!roll) return { lines: ["Done."] };
  // Whether this roll can be followed up may rest on a secret, so only its move is looked at.
  const [character] = await read(onlooker, "characters", { filter: { id: roll.character_id } });
  const followUps = character ? gameOf(context.rules, character.game).follow_ups : [];
  const canFollow = followUps.some(({ moves }) => moves.includes(roll.move));
  const next = button(customId(context, "open", "rolls", id), "Re-roll or follow up");
  return {
    ...(await describe(open ? onlooker : context, roll)),
    rows: rowsOf(canFollow ? [next] : []),
    open: open !== undefined,
  };
}

export const rolls: Topic<Roll & Partial<ChangeReceipt>> = {
  resource: "rolls",
  async find(context) {
    const filter = { owner_id: context.viewer.id, status: "active" };
    const own = await read(context, "characters", { filter });
    if (own.length === 0) return [];
    const latest = await read(context, "rolls", {
      filter: { character_id: own.map(({ id }) => id) },
      range: [0, LATEST_ROLLS - 1],
    });
    return latest
      .filter(({ follow_ups }) => follow_ups.some(({ blocked }) => !blocked))
      .map(({ id, summary }) => ({ id, label: `Roll: ${summary}`, due: false }));
  },
  describe,
  tasksOf: async (context, roll) =>
    offered(context, "rolls", roll, "follow_up").flatMap((task) =>
      roll.follow_ups.map(({ id, label, description, form, blocked }) => ({
        ...task,
        fixed: { follow_up: id },
        label,
        lines: [prose(description)],
        form,
        blocked: task.blocked ?? blocked,
      })),
    ),
  /** The channel saw the roll, so it also sees what became of it. */
  async after(context, answer) {
    const id = answer.roll_id ?? answer.id;
    const news = await announceRoll(context, id);
    return { id, forChannel: news.open ? news : undefined };
  },
};
