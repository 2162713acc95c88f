import type { CharacterState } from "../../../engine/index.ts";
import { invalid, SYSTEM, type WriteContext } from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import { userNames } from "../../users/index.ts";
import type { ChangeSource, CharacterStatus } from "../api.ts";
import { type Character, loadCharacters, pickCharacter } from "../character.ts";
import type { ChangeDraft } from "./draft.ts";
import { refuseOverLimit } from "./judge.ts";
import { postChanges } from "./post.ts";
import { saveCharacters } from "./save.ts";

const NO_SUCH_USER = "There is no such user.";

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
  if (!user) throw invalid({ owner_id: NO_SUCH_USER });
  return user.name;
}

/** Makes a character, with its opening balances in the ledger. It is never self-dealing. */
export async function createCharacter(
  context: WriteContext,
  given: NewCharacter,
): Promise<Character> {
  const { game, ownerId, status = "active" } = given;
  context.dealWith(ownerId);
  if (status === "active") await refuseOverLimit(context, { game, owner_id: ownerId }, 1);
  const [made] = await createCharacters(context, [given]);
  return made as Character;
}

/**
 * Makes many, in order, in a number of statements that does not grow with them. Self-dealing and
 * the limit on active characters are the caller's business.
 */
export async function createCharacters(
  context: WriteContext,
  all: NewCharacter[],
): Promise<Character[]> {
  const owners = await userNames(
    context.tx,
    all.map(({ ownerId }) => ownerId),
  );
  const characters: Character[] = [];
  const drafts: ChangeDraft[] = [];
  for (const given of all) {
    const { game, ownerId, sheet, balances, summary, source, reason, status = "active" } = given;
    if (ownerId === SYSTEM.id || !owners.has(ownerId)) throw invalid({ owner_id: NO_SUCH_USER });
    const id = newId();
    characters.push({
      id,
      game,
      name: String(sheet.name),
      owner_id: ownerId,
      status,
      sheet,
      unread: [],
      balances: {},
      flagged: false,
      created_at: context.now,
      version: 0,
      private_changes: 0,
      staff_only_changes: 0,
    });
    const cause = { characterId: id, source, reason };
    const lines = [{ label: "Owner", after: owners.get(ownerId), personal: ownerId }];
    drafts.push({ ...cause, kind: "creation", summary, lines });
    if (Object.values(balances).some((amount) => amount !== 0)) {
      drafts.push({ ...cause, kind: "opening", summary: "Opening balance", amounts: balances });
    }
  }
  await saveCharacters(context, characters);
  await postChanges(context, drafts);
  const ids = characters.map(({ id }) => id);
  const made = await loadCharacters(context, ids);
  return ids.map((id) => pickCharacter(made, id));
}
