import { bold, literal } from "../../../../discord-text.ts";
import type { Context } from "../../../../runtime/index.ts";
import type { Lot, Proposal } from "../../../proposals/api.ts";
import { read } from "../../console.ts";
import { consoleLink } from "../../message.ts";
import { offered, prose, type Task, type Topic } from "../topic.ts";

const LATEST_PROPOSALS = 50;
const ANSWERS = ["accept", "decline", "withdraw"];

function titleOf({ title, from_name, to_name }: Proposal): string {
  return `${title} from ${from_name} to ${to_name}`;
}

function lotLines(giver: string, lots: Lot[]): string[] {
  return lots.map(({ amount, label }) => `- ${bold(giver)} gives ${amount} × ${literal(label)}`);
}

/** What the one who answers would give comes first, in case the message has to be cut. */
function termsOf(proposal: Proposal): string[] {
  return [
    ...lotLines(proposal.to_name, proposal.gets),
    ...lotLines(proposal.from_name, proposal.gives),
    ...proposal.details.map(({ label, value }) => `- ${bold(label)}: ${prose(value)}`),
    ...[...proposal.gives, ...proposal.gets].flatMap(({ details }) =>
      details ? `-# ${prose(details)}` : [],
    ),
  ];
}

function tasksOf(context: Context, proposal: Proposal): Task[] {
  return ANSWERS.flatMap((name) => offered(context, "proposals", proposal, name))
    .filter(({ blocked }) => !blocked)
    .map((task) => ({ ...task, lines: [...task.lines, ...termsOf(proposal)] }));
}

export const proposals: Topic<Proposal> = {
  resource: "proposals",
  async find(context) {
    const waiting = await read(context, "proposals", {
      filter: { mine: "true", status: ["open", "agreed"] },
      range: [0, LATEST_PROPOSALS - 1],
    });
    return waiting.flatMap((proposal) => {
      const tasks = tasksOf(context, proposal);
      const due = tasks.some(({ action }) => action === "accept");
      return tasks.length > 0 ? { id: proposal.id, label: titleOf(proposal), due } : [];
    });
  },
  describe: async (context, proposal) => ({
    lines: [
      `${bold(titleOf(proposal))}, ${proposal.status}`,
      ...termsOf(proposal),
      proposal.message && `> ${prose(proposal.message)}`,
    ],
    link: consoleLink(context, "Open the proposal", `/proposals/${proposal.id}/show`),
  }),
  tasksOf: async (context, proposal) => tasksOf(context, proposal),
};
