import type { CharacterState } from "../../../engine/index.ts";
import { invalid, SYSTEM, type WriteContext } from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import { gameOf } from "../../games/index.ts";
import { accounts, userNames } from "../../users/index.ts";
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
  /** For a group: the player who founds it, whose words its sheet then holds. */
  ownerId: string;
  /** Active unless given. A veteran may arrive retired or dead. */
  status?: CharacterStatus | undefined;
  /** What the timeline calls its creation. */
  summary: string;
  source?: ChangeSource | undefined;
  reason?: string | undefined;
}

export async function requireUserName({ tx }: WriteContext, id: string): Promise<string> {
  const user = await accounts(tx).where("id", "=", id).executeTakeFirst();
  if (!user) throw invalid({ owner_id: NO_SUCH_USER });
  return user.name;
}

/** Every sheet has an owner. A group's has the group's id, and nobody can find it or sign in to it. */
async function addOwnerOfGroup({ tx, now }: WriteContext, id: string): Promise<void> {
  const owner = { id, name: "Its members", name_key: "", created_at: now };
  await tx
    .insertInto("users")
    .values({ ...owner, role: "player", status: "group" })
    .execute();
}

/** Makes a character, with its opening balances in the ledger. It is never self-dealing. */
export async function createCharacter(
  context: WriteContext,
  given: NewCharacter,
): Promise<Character> {
  const { game, ownerId, status = "active" } = given;
  context.dealWith(ownerId);
  await requireUserName(context, ownerId);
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
    const { group } = gameOf(context.rules, game);
    if (group) await addOwnerOfGroup(context, id);
    characters.push({
      id,
      game,
      name: String(sheet.name),
      owner_id: group ? id : ownerId,
      status,
      sheet,
      unread: [],
      balances: {},
      flagged: false,
      created_at: context.now,
      version: 0,
      private_changes: 0,
      staff_only_changes: 0,
      belongings: [],
    });
    const cause = { characterId: id, source, reason, authorId: ownerId };
    const lines = [
      { label: group ? "Founded by" : "Owner", after: owners.get(ownerId), personal: ownerId },
    ];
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
