import type { CharacterState } from "../../../engine/index.ts";
import { invalid, type WriteContext } from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import type { ChangeSource, CharacterStatus } from "../api.ts";
import { type Character, loadCharacter } from "../character.ts";
import type { ChangeDraft } from "./draft.ts";
import { refuseOverLimit } from "./judge.ts";
import { postChanges } from "./post.ts";
import { saveCharacters } from "./save.ts";

/** `sheet` and `balances` come from the engine's `createSheet` or `adoptSheet`. */
export interface NewCharacter extends CharacterState {
  game: string;
  ownerId: string;
  /** Active unless given. A veteran may arrive retired or dead. */
  status?: CharacterStatus | undefined;
  /** What the timeline calls its creation. */
  summary: string;
  source?: ChangeSource | undefined;
  reason?: string | undefined;
}

export async function requireUserName({ tx }: WriteContext, id: string): Promise<string> {
  const user = await tx.selectFrom("users").select("name").where("id", "=", id).executeTakeFirst();
  if (!user) throw invalid({ owner_id: "There is no such user." });
  return user.name;
}

/** Makes a character, with its opening balances in the ledger. It is never self-dealing. */
export async function createCharacter(
  context: WriteContext,
  given: NewCharacter,
): Promise<Character> {
  const { game, ownerId, sheet, balances, summary, source, reason, status = "active" } = given;
  context.dealWith(ownerId);
  const owner = await requireUserName(context, ownerId);
  const character: Character = {
    id: newId(),
    game,
    name: String(sheet.name),
    owner_id: ownerId,
    status,
    sheet,
    balances: {},
    flagged: false,
    created_at: context.now,
    version: 0,
  };
  if (status === "active") await refuseOverLimit(context, character, 1);
  await saveCharacters(context.tx, [character]);

  const cause = { characterId: character.id, source, reason };
  const lines = [{ label: "Owner", after: owner, personal: ownerId }];
  const drafts: ChangeDraft[] = [{ ...cause, kind: "creation", summary, lines }];
  if (Object.values(balances).some((amount) => amount !== 0)) {
    drafts.push({ ...cause, kind: "opening", summary: "Opening balance", amounts: balances });
  }
  await postChanges(context, drafts);
  return loadCharacter(context, character.id);
}
