// The groups that characters are in, for their formulas to read.

import { type Balances, factsOf, findGame, type Game, type Values } from "../../engine/index.ts";
import { readStored } from "../../engine/sheet/stored.ts";
import { type Db, reusableForIds } from "../../store/index.ts";
import { balancesOf } from "./balances.ts";

interface StoredGroup {
  game: string;
  sheet: string;
  balances: Balances;
  /** What it shows under each set of rules that it was read under. Its members share this. */
  facts: Map<Game, Values>;
}

export interface Belonging {
  role: string;
  group: StoredGroup;
}

const activeGroups = reusableForIds((db, ids) =>
  db
    .selectFrom("memberships")
    .innerJoin("characters", "characters.id", "memberships.group_id")
    .select(["character_id", "role", "group_id", "characters.game", "sheet", "characters.status"])
    .where("character_id", "in", ids)
    .where("left_at", "is", null),
);

/** By character. */
export async function belongingsOf(db: Db, ids: string[]): Promise<Map<string, Belonging[]>> {
  const rows = (await activeGroups(db, ids)).filter(({ status }) => status === "active");
  const held = await balancesOf(
    db,
    rows.map(({ group_id }) => group_id),
  );
  const groups = new Map<string, StoredGroup>();
  const belongings = new Map<string, Belonging[]>();
  for (const { character_id, role, group_id, game, sheet } of rows) {
    const group = groups.get(group_id) ?? {
      game,
      sheet,
      balances: held.get(group_id) ?? {},
      facts: new Map(),
    };
    groups.set(group_id, group);
    belongings.set(character_id, [...(belongings.get(character_id) ?? []), { role, group }]);
  }
  return belongings;
}

function factsUnder(rules: Game, group: StoredGroup): Values {
  const balances = {
    ...Object.fromEntries(rules.currencies.map(({ id }) => [id, 0])),
    ...group.balances,
  };
  const { sheet } = readStored(rules, { sheet: JSON.parse(group.sheet), balances });
  return factsOf(rules, { sheet, balances });
}

/** For `withGroups`. */
export function groupFacts(game: Game, belongings: Belonging[]): Values | undefined {
  if (belongings.length === 0) return undefined;
  const byKind: Values = {};
  for (const { role, group } of belongings) {
    const rules = findGame({ games: [game] }, group.game);
    if (!rules?.group) continue;
    const facts = group.facts.get(rules) ?? factsUnder(rules, group);
    group.facts.set(rules, facts);
    byKind[rules.group.id] = { ...facts, role };
  }
  return byKind;
}
