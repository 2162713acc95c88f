import { type Context, ERASED, recordsOf, type WriteContext } from "../../runtime/index.ts";
import type { Character } from "../characters/index.ts";
import { type TextErasure, textEraser } from "../games/index.ts";
import {
  type LoadedProposal,
  type SeenLot,
  setStatus,
  type Terms,
  WAITING,
  withSheets,
} from "./proposal.ts";
import { proposals } from "./resource.ts";

/** Only a record is described in a person's words. Anything else has its label from the rules. */
function reworded(lots: SeenLot[], reword: (text: string) => string): SeenLot[] {
  return lots.map((lot) =>
    lot.details === undefined
      ? lot
      : { ...lot, label: reword(lot.label), details: reword(lot.details) },
  );
}

async function saveTerms(
  { tx }: WriteContext,
  { id }: LoadedProposal,
  terms: Terms,
): Promise<void> {
  await tx
    .updateTable("proposals")
    .set({ terms: JSON.stringify(terms) })
    .where("id", "=", id)
    .execute();
}

export async function eraseQuotes(
  context: WriteContext,
  bySheet: Map<string, TextErasure>,
): Promise<void> {
  for (const [id, { fromWording, fromValues }] of bySheet) {
    const select = context.tx.selectFrom("proposals").selectAll();
    const rows = await select.where((eb) => eb("from_id", "=", id).or("to_id", "=", id)).execute();
    for (const proposal of await withSheets(context, rows)) {
      const { gives, gets, details, move } = proposal.terms;
      await saveTerms(context, proposal, {
        ...proposal.terms,
        gives: reworded(gives, fromWording),
        gets: reworded(gets, fromWording),
        details: details.map(({ label, value }) => ({ label, value: fromWording(value) })),
        ...(move && { move: { ...move, input: fromValues({}, move.input) } }),
      });
    }
  }
}

export async function erase(context: WriteContext, userId: string): Promise<void> {
  const { tx } = context;
  const owned = tx.selectFrom("characters").select("id").where("owner_id", "=", userId);
  const rows = await tx
    .selectFrom("proposals")
    .selectAll()
    .where((eb) =>
      eb.or([eb("author_id", "=", userId), eb("from_id", "in", owned), eb("to_id", "in", owned)]),
    )
    .execute();
  const eraser = await textEraser(context);
  const heldBy = (holder: Character, lots: SeenLot[]): SeenLot[] =>
    holder.owner_id === userId ? reworded(lots, () => ERASED) : lots;
  for (const proposal of await withSheets(context, rows)) {
    const { from, to, terms, author_id, status } = proposal;
    const move = author_id === userId || from.owner_id === userId ? terms.move : undefined;
    await saveTerms(context, proposal, {
      ...terms,
      gives: heldBy(from, terms.gives),
      gets: heldBy(to, terms.gets),
      ...(move && { details: [], move: { ...move, input: eraser.values({}, move.input) } }),
    });
    if (WAITING.includes(status))
      await setStatus(context, proposal, "closed", { reason: "A player has left." });
  }
  await tx
    .updateTable("proposals")
    .set({ message: ERASED })
    .where("author_id", "=", userId)
    .where("message", "!=", "")
    .execute();
  await tx
    .updateTable("proposals")
    .set({ reason: ERASED })
    .where("reason_by", "=", userId)
    .execute();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  return { proposals: await recordsOf(proposals, context, { mine: true }) };
}
