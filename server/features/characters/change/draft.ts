import {
  applyEdit,
  type Balances,
  findEnding,
  fitTracks,
  type Game,
  type MadeCheck,
  type SheetEdit,
  type Values,
} from "../../../engine/index.ts";
import type { Line } from "../../../runtime/index.ts";
import type { ChangeKind, ChangeSource, CharacterStatus } from "../api.ts";
import type { Character } from "../character.ts";
import type { StoredChange } from "./history.ts";

interface RollDraft {
  /** The move that made it, and what that was given. */
  move: string;
  input: Values;
  checks: MadeCheck[];
  /** The roll that this one replaces. Each is replaced at most once. */
  rerollsId?: string | undefined;
}

/** What is to happen to one character. */
export interface ChangeDraft {
  characterId: string;
  kind: ChangeKind;
  /** What the timeline and the ledger call it. Its owner and staff read it. */
  summary: string;
  reason?: string | undefined;
  /** A source in `events` becomes the `event_id` of the ledger entries. */
  source?: ChangeSource | undefined;
  edits?: SheetEdit[] | undefined;
  /** Added to the balances, by currency: one ledger entry for each that is not 0. */
  amounts?: Balances | undefined;
  status?: CharacterStatus | undefined;
  ownerId?: string | undefined;
  /** Whose words it may hold, if they are not the owner's or the acting member's. */
  authorId?: string | undefined;
  /** The other sheet that it concerns. */
  otherId?: string | undefined;
  /** For a move with `targets`: the input of the move that is then made on each. */
  targetInput?: Values | undefined;
  roll?: RollDraft | undefined;
  /** Anyone can tell that it happened, as with a follow-up to a roll that was made in the open. */
  inTheOpen?: boolean | undefined;
  /** What the sheet, balances and status do not say by themselves. */
  lines?: Line[] | undefined;
  reverses?: StoredChange | undefined;
}

/** A draft worked out on a character. */
export interface AppliedChange {
  draft: ChangeDraft;
  before: Character;
  after: Character;
  /** The draft's edits, and those that kept each track inside its size. */
  edits: SheetEdit[];
  /** The label of the ending that the change brought about. */
  ending: string | undefined;
}

/** Judges nothing, so that several drafts can be applied first and judged together. */
export function applyDraft(game: Game, before: Character, draft: ChangeDraft): AppliedChange {
  const { edits = [], amounts = {} } = draft;
  const balances = { ...before.balances };
  for (const [currency, amount] of Object.entries(amounts)) {
    balances[currency] = (balances[currency] ?? 0) + amount;
  }
  const edited = { sheet: edits.reduce(applyEdit, before.sheet), balances };
  const fitted = fitTracks(game, edited, before, { isReversal: draft.kind === "reversal" });
  const { sheet } = fitted;
  const status = draft.status ?? before.status;
  const ending = status === "active" ? findEnding(game, { sheet, balances }) : undefined;
  const after: Character = {
    ...before,
    sheet,
    balances,
    name: String(sheet.name),
    status: ending?.status ?? status,
    owner_id: draft.ownerId ?? before.owner_id,
  };
  return { draft, before, after, edits: [...edits, ...fitted.edits], ending: ending?.label };
}
