import { sql } from "kysely";
import { gameIdOf, type Values } from "../../engine/index.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import {
  actsFor,
  type Context,
  can,
  type GroupRight,
  type Line,
  refuseAtLimit,
  type Viewer,
  type WriteContext,
} from "../../runtime/index.ts";
import { newId, type Row } from "../../store/index.ts";
import {
  type Character,
  characterTarget,
  loadCharacters,
  pickCharacter,
} from "../characters/index.ts";
import type { Lot, Proposal, ProposalKind, ProposalStatus } from "./api.ts";

export const WAITING: ProposalStatus[] = ["open", "agreed"];

export const STATUS_LABELS: Record<ProposalStatus, string> = {
  open: "Waiting for an answer",
  agreed: "Waiting for staff",
  done: "Done",
  declined: "Declined",
  withdrawn: "Withdrawn",
  denied: "Denied by staff",
  closed: "Closed",
  reversed: "Reversed",
};

export interface SeenLot extends Lot {
  /** How much of its holder's sheet it was described from. */
  seen: Visibility;
}

export interface Terms extends Pick<Proposal, "title" | "details"> {
  gives: SeenLot[];
  gets: SeenLot[];
  role?: string;
  /** The move to make on the target. It is `secret` if something staff only went into its input. */
  move?: { id: string; input: Values; secret: boolean };
}

/** A proposal whole and unfiltered, with both sheets as they now stand. */
export interface LoadedProposal extends Omit<Row<"proposals">, "terms"> {
  terms: Terms;
  from: Character;
  to: Character;
}

export async function withSheets(
  context: Context,
  rows: Row<"proposals">[],
): Promise<LoadedProposal[]> {
  const sheets = await loadCharacters(
    context,
    rows.flatMap(({ from_id, to_id }) => [from_id, to_id]),
  );
  return rows.map((row) => ({
    ...row,
    terms: JSON.parse(row.terms),
    from: pickCharacter(sheets, row.from_id),
    to: pickCharacter(sheets, row.to_id),
  }));
}

/** What a group's member needs, to speak for it in this kind of proposal. */
export function rightFor(kind: ProposalKind): GroupRight {
  return kind === "invitation" || kind === "request" ? "invites" : "spends";
}

export function speaksFor(viewer: Viewer, kind: ProposalKind, sheet: Character): boolean {
  return can(viewer, "characters.play") && actsFor(viewer, sheet.owner_id, rightFor(kind));
}

export function sourceOf({ id }: Pick<LoadedProposal, "id">): { resource: string; id: string } {
  return { resource: "proposals", id };
}

export function describeLots(lots: Lot[]): string {
  return lots
    .map(({ label, amount }) => (amount === 1 ? label : `${amount} × ${label}`))
    .join(", ");
}

/** Each side's lines are filed under its own sheet, so that they are read and erased with it. */
function note(
  { record }: WriteContext,
  proposal: LoadedProposal,
  sheet: Character,
  ...lines: Line[]
): void {
  record({ ...characterTarget(sheet), ...sourceOf(proposal) }, ...lines);
}

export async function refuseTooMany(
  { tx, viewer, rules }: WriteContext,
  adding: number,
): Promise<void> {
  const own = tx.selectFrom("proposals").select("id").where("author_id", "=", viewer.id);
  const waiting = await own.where("status", "in", WAITING).execute();
  refuseAtLimit(
    rules,
    "open_proposals",
    waiting.length + adding - 1,
    (most) => `One player may have ${most} proposals waiting. Withdraw one, or wait for an answer.`,
  );
}

interface NewProposal extends Pick<LoadedProposal, "kind" | "from" | "to"> {
  terms: Partial<Terms> & Pick<Terms, "title">;
  message?: string | undefined;
  change_id?: number;
}

export async function addProposal(
  context: WriteContext,
  given: NewProposal,
): Promise<LoadedProposal> {
  const { tx, viewer, now } = context;
  const { kind, from, to, change_id = null } = given;
  const terms = { gives: [], gets: [], details: [], ...given.terms };
  const message = given.message?.trim() ?? "";
  const row = await tx
    .insertInto("proposals")
    .values({
      id: newId(),
      game: gameIdOf(from.game),
      kind,
      author_id: viewer.id,
      from_id: from.id,
      to_id: to.id,
      terms: JSON.stringify(terms),
      message,
      change_id,
      status: "open",
      created_at: now,
      updated_at: now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const proposal = { ...row, terms, from, to };
  const goods = (lots: Lot[]): Line[] =>
    lots.length > 0 ? [{ label: "Would give", after: describeLots(lots), personal: true }] : [];
  const said = message ? [{ label: "Message", after: message, personal: viewer.id }] : [];
  note(
    context,
    proposal,
    from,
    { label: "Proposes", after: terms.title },
    ...goods(terms.gives),
    ...said,
  );
  note(context, proposal, to, { label: "Is asked", after: terms.title }, ...goods(terms.gets));
  return proposal;
}

export async function setStatus(
  context: WriteContext,
  proposal: LoadedProposal,
  status: ProposalStatus,
  others: Partial<Pick<LoadedProposal, "accepted_by" | "reason" | "reason_by">> = {},
): Promise<void> {
  await context.tx
    .updateTable("proposals")
    .set({ ...others, status, updated_at: context.now, version: sql`version + 1` })
    .where("id", "=", proposal.id)
    .execute();
  const line = {
    label: proposal.terms.title,
    before: STATUS_LABELS[proposal.status],
    after: STATUS_LABELS[status],
  };
  for (const sheet of new Set([proposal.from, proposal.to])) note(context, proposal, sheet, line);
}
