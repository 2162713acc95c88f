import { describeValue, inputFields, labelOf, member } from "../../engine/index.ts";
import { Problem, type WriteContext } from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import {
  type Character,
  type CharacterHooks,
  isSecret,
  loadCharacter,
  type PostedChange,
  plays,
  postMoves,
  referees,
  reverseChanges,
  type StoredChange,
  standingChanges,
} from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import { tell } from "./notices.ts";
import { eraseQuotes } from "./personal-data.ts";
import {
  addProposal,
  type LoadedProposal,
  refuseTooMany,
  setStatus,
  sourceOf,
  type Terms,
  WAITING,
  withSheets,
} from "./proposal.ts";
import { draftAimed } from "./settle.ts";

async function loadBy(
  context: WriteContext,
  column: "id" | "from_id" | "to_id" | "change_id",
  values: (string | number)[],
  statuses: LoadedProposal["status"][],
): Promise<LoadedProposal[]> {
  const rows: Row<"proposals">[] = [];
  for (const batch of batches([...new Set(values)])) {
    const select = context.tx.selectFrom("proposals").selectAll().where("status", "in", statuses);
    rows.push(
      ...(await select
        .where(column, "in", batch as string[])
        .orderBy("id")
        .execute()),
    );
  }
  return withSheets(context, rows);
}

async function close(
  context: WriteContext,
  proposal: LoadedProposal,
  reason: string,
): Promise<void> {
  await setStatus(context, proposal, "closed", { reason });
  await tell(context, proposal, "was closed");
}

async function closeLapsed(context: WriteContext, changes: PostedChange[]): Promise<void> {
  const ids = changes
    .filter(
      ({ before, after }) => before.owner_id !== after.owner_id || before.status !== after.status,
    )
    .map(({ after }) => after.id);
  for (const side of ["from_id", "to_id"] as const) {
    for (const proposal of await loadBy(context, side, ids, WAITING)) {
      await close(context, proposal, "One side is no longer active, or has a new owner.");
    }
  }
}

function termsOf(
  { rules }: WriteContext,
  made: PostedChange,
  moveId: string,
): Pick<Terms, "title" | "details" | "move"> | undefined {
  const game = gameOf(rules, made.after.game);
  const { label = "", targets } = game.moves.find(({ id }) => id === moveId) ?? {};
  const input = made.draft.targetInput;
  if (!targets || !input) return undefined;
  const secret = made.lines.some(isSecret);
  const details = Object.entries(inputFields(game, "moves", targets.move, "staff"))
    .filter(
      ([name, field]) =>
        !secret && field.visibility !== "staff_only" && member(input, name) !== undefined,
    )
    .map(([name, field]) => ({
      label: labelOf(field, name),
      value: describeValue(game, field, member(input, name)),
    }));
  return { title: label, details, move: { id: targets.move, input, secret } };
}

async function aimed(
  context: WriteContext,
  made: PostedChange,
  moveId: string,
  targets: Character[],
): Promise<void> {
  const terms = termsOf(context, made, moveId);
  // Staff who make a player's move for them answer for it. A player's own move is only an offer.
  const isRuling = !plays(context.viewer, made.after);
  for (const { id } of terms ? targets : []) {
    const to = await loadCharacter(context, id);
    const proposal = await addProposal(context, {
      kind: "move",
      from: made.after,
      to,
      terms: terms as Terms,
      change_id: made.id,
    });
    const isAgreed = isRuling ? referees(context.viewer, to) : plays(context.viewer, to);
    const draft = isAgreed ? await draftAimed(context, proposal) : undefined;
    // The dice stand, so what cannot be done now is left for the target to accept later.
    if (!draft || draft instanceof Problem) {
      await tell(context, proposal, "waits for your answer", [to]);
      continue;
    }
    if (isRuling) context.dealWith(to.owner_id);
    await setStatus(context, proposal, "done", { accepted_by: context.viewer.id });
    await postMoves(context, [draft]);
    await tell(context, proposal, "was carried out");
  }
}

/** Reverses what is left of each proposal that these changes were part of, or that they led to. */
async function reverseRest(
  context: WriteContext,
  changes: StoredChange[],
  reason: string,
  chain: boolean,
): Promise<void> {
  const madeBy = changes.map(({ id }) => id);
  for (const proposal of await loadBy(context, "change_id", madeBy, WAITING)) {
    await close(context, proposal, "The move was reversed.");
  }
  const partOf = changes.flatMap(({ source }) =>
    source?.resource === "proposals" ? source.id : [],
  );
  const done = [
    ...(await loadBy(context, "id", partOf, ["done"])),
    ...(await loadBy(context, "change_id", madeBy, ["done"])),
  ];
  const rest: StoredChange[] = [];
  for (const proposal of new Map(done.map((each) => [each.id, each])).values()) {
    await setStatus(context, proposal, "reversed", { reason, reason_by: context.viewer.id });
    await tell(context, proposal, "was reversed");
    rest.push(...(await standingChanges(context.tx, { source: sourceOf(proposal) })));
  }
  await reverseChanges(context, rest, { reason, chain });
}

export const characterHooks: CharacterHooks = {
  changed: closeLapsed,
  aiming: (context, targets) => refuseTooMany(context, targets.length),
  aimed,
  textErased: eraseQuotes,
  reversers: { trade: { reversed: reverseRest }, move: { reversed: reverseRest } },
};
