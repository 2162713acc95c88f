import { findGame, type Game, gameIdOf, openRoles } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type Context,
  conflict,
  type GroupRight,
  invalid,
  type Line,
  usersOfGroups,
  type WriteContext,
} from "../../runtime/index.ts";
import { type Db, newId, type Row } from "../../store/index.ts";
import {
  type ChangeDraft,
  type Character,
  createCharacter,
  isGroup,
  type NewCharacter,
  postChanges,
  whyInactive,
} from "../characters/index.ts";
import { gameOf } from "../games/index.ts";

const MOST_MEMBERS = 50;

type Reader = Pick<Context, "db" | "rules">;
type Cause = Pick<ChangeDraft, "reason" | "source">;

export function roleLabel(
  rules: RuleSet,
  { game, role }: Pick<Row<"memberships">, "game" | "role">,
): string {
  return findGame(rules, game)?.group?.roles[role]?.label ?? role;
}

/** The role with this id, or a newcomer's. */
export function requireRole(kind: Game, id: string | undefined): string {
  const roles = openRoles(kind);
  const role = id ?? roles.at(-1) ?? "";
  if (roles.includes(role)) return role;
  throw invalid({ role: `${kind.label} has no role "${role}". It has: ${roles.join(", ")}.` });
}

/** The members whose characters are active. */
export function activeMembers(db: Db, groupId: string): Promise<Row<"memberships">[]> {
  return db
    .selectFrom("memberships")
    .innerJoin("characters", "characters.id", "memberships.character_id")
    .selectAll("memberships")
    .where((eb) => eb.and({ group_id: groupId, "characters.status": "active" }))
    .where("left_at", "is", null)
    .execute();
}

/** The active groups of this kind that a character is in. There is at most one. */
export function groupsJoined(
  db: Db,
  kind: string,
  characterId: string,
): Promise<Pick<Character, "id" | "name">[]> {
  return db
    .selectFrom("memberships")
    .innerJoin("characters", "characters.id", "memberships.group_id")
    .select(["characters.id", "characters.name"])
    .where((eb) =>
      eb.and({
        character_id: characterId,
        "memberships.game": kind,
        "characters.status": "active",
      }),
    )
    .where("left_at", "is", null)
    .execute();
}

/** Whether a user who once asked for something on a sheet's behalf still could. */
export async function stillActsFor(
  { db, rules }: Reader,
  userId: string,
  sheet: Character,
  right: GroupRight,
): Promise<boolean> {
  if (!isGroup(sheet)) return sheet.owner_id === userId;
  const users = await usersOfGroups(db, rules, [sheet.id]);
  return users.some((user) => user.userId === userId && user.rights.includes(right));
}

/** Refuses a character that could neither found nor join a group of this kind. */
export async function refuseUnfit({ db }: Reader, kind: Game, character: Character): Promise<void> {
  if (character.game !== gameIdOf(kind.id)) {
    throw invalid({
      character_id: `${character.name} is not a character of ${kind.group?.game.label}.`,
    });
  }
  const inactive = whyInactive(character);
  if (inactive) throw conflict(inactive);
  const [joined] = await groupsJoined(db, kind.id, character.id);
  if (joined) throw conflict(`${character.name} is in a ${kind.label} already.`);
}

export async function refuseJoining(
  context: Reader,
  group: Character,
  character: Character,
): Promise<void> {
  if (!isGroup(group))
    throw invalid({ group_id: `${group.name} is a character, and so has no members.` });
  const inactive = whyInactive(group);
  if (inactive) throw conflict(inactive);
  const kind = gameOf(context.rules, group.game);
  await refuseUnfit(context, kind, character);
  const most = kind.group?.most_members ?? MOST_MEMBERS;
  if ((await activeMembers(context.db, group.id)).length >= most) {
    throw conflict(`${group.name} is full: a ${kind.label} has at most ${most} members.`);
  }
}

/** Puts a change of membership in the history of both sheets. Each names the other by its id. */
export async function noteMembership(
  context: WriteContext,
  membership: Pick<Row<"memberships">, "game" | "group_id" | "character_id">,
  [before, after]: [string | null, string | null],
  cause: Cause,
): Promise<void> {
  const { game, group_id, character_id } = membership;
  const label = (role: string | null): string | null =>
    role && roleLabel(context.rules, { game, role });
  const lines: Line[] = [
    {
      label: `${gameOf(context.rules, game).label} role`,
      before: label(before),
      after: label(after),
      visibility: "public",
    },
  ];
  const cameOrWent = after ? "Joined" : "Left";
  const summary = before && after ? "Role changed" : cameOrWent;
  const draft = { ...cause, kind: "membership", summary, lines, inTheOpen: true } as const;
  await postChanges(context, [
    { ...draft, characterId: group_id, otherId: character_id, authorId: group_id },
    { ...draft, characterId: character_id, otherId: group_id },
  ]);
}

export async function addMember(
  context: WriteContext,
  { group, character, role }: { group: Character; character: Character; role: string | undefined },
  cause: Cause = {},
): Promise<string> {
  await refuseJoining(context, group, character);
  const row = {
    id: newId(),
    game: group.game,
    group_id: group.id,
    character_id: character.id,
    user_id: character.owner_id,
    role: requireRole(gameOf(context.rules, group.game), role),
    joined_at: context.now,
  };
  await context.tx.insertInto("memberships").values(row).execute();
  await noteMembership(context, row, [null, row.role], cause);
  return row.id;
}

/** Makes a group, with its founder in the first role. */
export async function foundGroup(
  context: WriteContext,
  founder: Character,
  given: Omit<NewCharacter, "ownerId">,
): Promise<Character> {
  const group = await createCharacter(context, { ...given, ownerId: founder.owner_id });
  const [role] = openRoles(gameOf(context.rules, given.game));
  await addMember(context, { group, character: founder, role });
  return group;
}
