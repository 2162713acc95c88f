import { conflict, Problem, type WriteContext } from "../../runtime/index.ts";
import {
  type ChangeDraft,
  draftImposed,
  engagementsOf,
  isGroup,
  postChanges,
  postMoves,
  whyEngaged,
} from "../characters/index.ts";
import { gameOf, WITHHELD_LINES } from "../games/index.ts";
import { addMember, stillActsFor } from "../groups/index.ts";
import { tell } from "./notices.ts";
import { type LoadedProposal, rightFor, setStatus, sourceOf, speaksFor } from "./proposal.ts";
import { draftTrade, refuseChanged } from "./trade.ts";

/** The move on a target, or why it cannot be made now. */
export async function draftAimed(
  context: WriteContext,
  proposal: LoadedProposal,
): Promise<ChangeDraft | Problem> {
  const { to, from, terms, author_id } = proposal;
  const { id = "", input = {}, secret } = terms.move ?? {};
  const move = gameOf(context.rules, to.game).moves.find(
    (each) => each.id === id && each.by === "staff",
  );
  if (!move) return conflict(`The rules no longer have the move "${terms.title}".`);
  const engaged = whyEngaged(move, {
    engagement: (await engagementsOf(context, [to.id])).get(to.id) ?? null,
  });
  if (engaged) return conflict(engaged);
  const draft = draftImposed(context, to, {
    id,
    input,
    source: sourceOf(proposal),
    otherId: from.id,
    authorId: author_id,
  });
  return secret && !(draft instanceof Problem)
    ? { ...draft, lines: [...(draft.lines ?? []), ...WITHHELD_LINES] }
    : draft;
}

/** Someone who has left a group, or lost their role in it, no longer binds it. */
async function refuseLapsedWord(context: WriteContext, proposal: LoadedProposal): Promise<void> {
  const { kind, from, to, author_id, accepted_by } = proposal;
  for (const [userId, sheet] of [
    [author_id, from],
    [accepted_by, to],
  ] as const) {
    if (!userId || !isGroup(sheet) || (await stillActsFor(context, userId, sheet, rightFor(kind))))
      continue;
    throw conflict(`The member who agreed to this for ${sheet.name} can no longer do so.`);
  }
}

/** Checks both sides as they now stand, and changes both or neither. */
export async function carryOut(context: WriteContext, proposal: LoadedProposal): Promise<void> {
  const { kind, from, to, terms } = proposal;
  const source = sourceOf(proposal);
  await refuseLapsedWord(context, proposal);
  // First, since a change that ends a sheet closes all that waits for it.
  await setStatus(context, proposal, "done", {
    accepted_by: proposal.accepted_by ?? context.viewer.id,
  });
  if (kind === "trade") {
    await refuseChanged(context, proposal);
    await postChanges(
      context,
      draftTrade(proposal).map((draft) => ({ ...draft, source })),
    );
  } else if (kind === "move") {
    const draft = await draftAimed(context, proposal);
    if (draft instanceof Problem) throw draft;
    await postMoves(context, [draft]);
  } else {
    const [group, character] = kind === "invitation" ? [from, to] : [to, from];
    await addMember(context, { group, character, role: terms.role }, { source });
  }
}

/** Whether one player would speak for two groups, and so trade with themselves. */
function isOneVoice(
  { viewer, rules }: WriteContext,
  { kind, from, to, author_id }: LoadedProposal,
): boolean {
  const isBetweenGroups = kind === "trade" && isGroup(from) && isGroup(to);
  return (
    isBetweenGroups && author_id === viewer.id && !gameOf(rules, from.game).trades?.own_characters
  );
}

export async function accept(context: WriteContext, proposal: LoadedProposal): Promise<void> {
  if (isOneVoice(context, proposal)) {
    throw conflict(`You proposed this, so another member of ${proposal.to.name} must accept it.`);
  }
  if (proposal.kind !== "trade" || !gameOf(context.rules, proposal.game).trades?.review) {
    await carryOut(context, proposal);
    return tell(context, proposal, "was accepted");
  }
  await refuseLapsedWord(context, proposal);
  await refuseChanged(context, proposal);
  await setStatus(context, proposal, "agreed", { accepted_by: context.viewer.id });
  await tell(context, proposal, "was accepted, and now waits for staff");
}

/** One who speaks for both sides, as when a leader pays into their own group, need not be asked. */
export async function send(
  context: WriteContext,
  proposal: LoadedProposal,
): Promise<{ id: string }> {
  const { kind, to } = proposal;
  if (speaksFor(context.viewer, kind, to) && !isOneVoice(context, proposal))
    await accept(context, proposal);
  else await tell(context, proposal, "waits for your answer", [to]);
  return { id: proposal.id };
}
