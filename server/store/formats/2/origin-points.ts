// In format 1, an imported Devil Hunter ability used up origin points and recorded none of them.

import type { SheetEdit } from "../../../engine/edits.ts";
import { asList, isValues, member, type Value, type Values } from "../../../engine/values.ts";
import type { Db, Row } from "../../tables.ts";
import type { StepContext } from "../../upgrade.ts";

const GAME = "devil_hunter";
const POOLS = { technique: "technique_points", devil_power: "devil_power_points" };

/** Rules of format 1 had no `paid_from`, so a community's copy of them is read as if it had this. */
export function paidFromInFormat1(game: string, list: string, name: string): string[] | undefined {
  const isOriginPoints = game === GAME && list === "abilities" && name === "origin_points";
  return isOriginPoints ? Object.values(POOLS) : undefined;
}

interface Change {
  id: number;
  isReversal: boolean;
  edits: SheetEdit[];
}

function numberAt(values: Value, name: string): number {
  const value = member(values, name);
  return typeof value === "number" ? value : 0;
}

async function liveOrigins(tx: Db): Promise<Value[]> {
  const live = await tx
    .selectFrom("rule_publications")
    .innerJoin("rule_contents", "rule_contents.id", "rule_publications.hash")
    .select("compiled")
    .orderBy("rule_publications.id", "desc")
    .limit(1)
    .executeTakeFirst();
  const games = asList(member(JSON.parse(live?.compiled ?? "{}"), "games"));
  const game = games.find((candidate) => member(candidate, "id") === GAME);
  return asList(member(member(game, "rows"), "origins"));
}

async function changesOf(tx: Db, characterId: string): Promise<Change[]> {
  const rows = await tx
    .selectFrom("character_changes")
    .select(["id", "reverses_id", "edits"])
    .where("character_id", "=", characterId)
    .where("edits", "like", '%"abilities"%')
    .orderBy("id")
    .execute();
  return rows.map(({ id, reverses_id, edits }) => ({
    id,
    isReversal: reverses_id !== null,
    edits: JSON.parse(edits),
  }));
}

/** An ability as it was imported, or undefined for one that was learned here. */
function asImported(ability: Values, changes: Change[]): Value {
  const isIt = (value: Value): boolean => member(value, "id") === ability.id;
  for (const { edits, isReversal } of changes) {
    for (const edit of edits) {
      if (edit.op === "append" && !isReversal && isIt(edit.value)) return undefined;
      if (edit.op === "set" && isIt(edit.before)) return edit.before;
    }
  }
  return ability;
}

/** By ability, its part of the origin points that the sheet neither has nor accounts for. */
function sharesOf(sheet: Values, origin: Value, changes: Change[]): Map<Value, number> {
  const shares = new Map<Value, number>();
  for (const [kind, pool] of Object.entries(POOLS)) {
    const abilities = asList(sheet.abilities)
      .filter(isValues)
      .filter((ability) => ability.kind === kind);
    let lacking = numberAt(origin, pool) - numberAt(sheet, pool);
    for (const ability of abilities) lacking -= numberAt(ability, "origin_points");
    for (const ability of abilities) {
      const imported = asImported(ability, changes);
      // A file that said how it was paid for is believed.
      if (member(imported, "origin_points") !== 0 || numberAt(imported, "dp_paid") > 0) continue;
      const share = Math.min(lacking, numberAt(imported, "points"));
      if (share <= 0) continue;
      shares.set(ability.id, share);
      lacking -= share;
    }
  }
  return shares;
}

/** As JSON, with its share added to every version of an ability that the value holds. */
function withShares(value: unknown, shares: Map<Value, number>): string {
  return JSON.stringify(value, (_key, held: Value) => {
    const share = shares.get(member(held, "id"));
    if (!share || !isValues(held) || typeof held.origin_points !== "number") return held;
    const most = Math.max(held.origin_points, numberAt(held, "points"));
    return { ...held, origin_points: Math.min(held.origin_points + share, most) };
  });
}

async function mendedSheet(
  tx: Db,
  character: Row<"characters">,
  origins: Value[],
): Promise<string | undefined> {
  const sheet: Values = JSON.parse(character.sheet);
  if (asList(sheet.abilities).length === 0) return undefined;
  const origin = origins.find((row) => member(row, "id") === sheet.origin);
  const changes = await changesOf(tx, character.id);
  const shares = sharesOf(sheet, origin, changes);
  if (shares.size === 0) return undefined;
  // A revision can be reversed only while the sheet holds exactly what its edit wrote.
  for (const { id, edits } of changes) {
    const mended = { edits: withShares(edits, shares) };
    await tx.updateTable("character_changes").set(mended).where("id", "=", id).execute();
  }
  return withShares(sheet, shares);
}

/** Unspent points and balances stay as they are. */
export async function recordOriginPoints({ tx, rewrite }: StepContext): Promise<void> {
  const origins = await liveOrigins(tx);
  await rewrite("characters", async (character) => {
    const sheet = character.game === GAME ? await mendedSheet(tx, character, origins) : undefined;
    return sheet === undefined ? undefined : { sheet };
  });
}
