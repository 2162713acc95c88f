import { usersOfGroups, type WriteContext } from "../../runtime/index.ts";
import { type Character, isGroup } from "../characters/index.ts";
import { notify } from "../inbox/index.ts";
import { type LoadedProposal, rightFor } from "./proposal.ts";

export function linkTo({ id }: Pick<LoadedProposal, "id">): string {
  return `/proposals/${id}/show`;
}

async function speakersOf(
  { tx, rules }: WriteContext,
  { kind }: LoadedProposal,
  sheet: Character,
): Promise<string[]> {
  if (!isGroup(sheet)) return [sheet.owner_id];
  const users = await usersOfGroups(tx, rules, [sheet.id]);
  return users.filter(({ rights }) => rights.includes(rightFor(kind))).map(({ userId }) => userId);
}

/** Tells those who speak for either side. `news` ends the sentence, as in "was declined". */
export async function tell(
  context: WriteContext,
  proposal: LoadedProposal,
  news: string,
  sides = [proposal.from, proposal.to],
): Promise<void> {
  const { from, to, terms } = proposal;
  const speakers: string[] = [];
  for (const sheet of sides) speakers.push(...(await speakersOf(context, proposal, sheet)));
  await notify(context, {
    to: speakers,
    kind: "proposal",
    text: `${terms.title}, from ${from.name} to ${to.name}, ${news}.`,
    link: linkTo(proposal),
    quotes: [from.owner_id, to.owner_id],
    replaces: true,
  });
}
