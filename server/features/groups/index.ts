import { findGame } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type Context,
  type Feature,
  type RuleFinding,
  recordsOf,
  type VerifyCheck,
} from "../../runtime/index.ts";
import { groupActions } from "./actions.ts";
import { changed } from "./character-hooks.ts";
import { roleLabel } from "./members.ts";
import { memberships } from "./resource.ts";

export { invites } from "./actions.ts";
export {
  addMember,
  foundGroup,
  refuseJoining,
  refuseUnfit,
  requireRole,
  roleLabel,
  stillActsFor,
} from "./members.ts";

async function reviewRules({ db, rules }: Context, next: RuleSet): Promise<RuleFinding[]> {
  const held = db
    .selectFrom("memberships")
    .select(["game", "role"])
    .distinct()
    .where("left_at", "is", null);
  return (await held.orderBy("game").orderBy("role").execute()).flatMap((row): RuleFinding[] => {
    const kind = findGame(next, row.game);
    if (!kind || kind.group?.roles[row.role]) return [];
    const message = `${kind.label}: members still have the role ${roleLabel(rules, row)}. Keep it, with "retired: true".`;
    return [{ verdict: "veto", message }];
  });
}

const oneGroupEach: VerifyCheck = {
  label: "Each character is in one group of a kind at most, under its own player",
  async *faults(db) {
    const current = db
      .selectFrom("memberships")
      .innerJoin("characters as group", "group.id", "memberships.group_id")
      .innerJoin("characters as member", "member.id", "memberships.character_id")
      .select("character_id")
      .where("left_at", "is", null);
    const doubled = current
      .where("group.status", "=", "active")
      .groupBy(["character_id", "memberships.game"])
      .having((eb) => eb.fn.countAll(), ">", 1);
    for (const { character_id } of await doubled.execute())
      yield `Character ${character_id} is in two groups of one kind.`;
    for (const { character_id } of await current
      .whereRef("user_id", "!=", "member.owner_id")
      .execute()) {
      yield `Character ${character_id} is in a group under a player who does not own it.`;
    }
  },
};

export const groupsFeature = {
  resources: [memberships],
  actions: groupActions,
  verify: [oneGroupEach],
  characters: { changed },
  reviewRules,
  ownData: async (context) => ({
    memberships: await recordsOf(memberships, context, { user_id: context.viewer.id }),
  }),
} satisfies Feature;
