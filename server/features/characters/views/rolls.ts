import type { MadeCheck } from "../../../engine/index.ts";
import { type Context, defineResource } from "../../../runtime/index.ts";
import { batches, type Row } from "../../../store/index.ts";
import type { Roll } from "../api.ts";
import { type Character, loadCharacters, pickCharacter } from "../character.ts";
import { historyScope } from "./cause.ts";

/** The `subject` of an action on a roll, such as a re-roll. */
export interface RollRow extends Omit<Row<"rolls">, "checks"> {
  checks: MadeCheck[];
  character: Character;
  rerolled_by_id: string | null;
}

async function load(rows: Row<"rolls">[], context: Context): Promise<RollRow[]> {
  const characters = await loadCharacters(
    context,
    rows.map((row) => row.character_id),
  );
  const rerolls = new Map<string | null, string>();
  for (const ids of batches(rows.map(({ id }) => id))) {
    const select = context.db.selectFrom("rolls").select(["id", "rerolls_id"]);
    for (const { id, rerolls_id } of await select.where("rerolls_id", "in", ids).execute()) {
      rerolls.set(rerolls_id, id);
    }
  }
  return rows.map((row) => ({
    ...row,
    checks: JSON.parse(row.checks),
    character: pickCharacter(characters, row.character_id),
    rerolled_by_id: rerolls.get(row.id) ?? null,
  }));
}

export const rollResource = defineResource<"rolls", Roll, RollRow>({
  name: "rolls",
  noun: "roll",
  table: "rolls",
  permission: "signed_in",
  scope: historyScope,
  load,
  fields: {
    public: {
      character_id: true,
      change_id: true,
      move: true,
      checks: ({ checks }) => checks.map(({ result }) => result),
      rerolls_id: true,
      rerolled_by_id: true,
      created_at: true,
      rules_hash: true,
    },
  },
  filters: { character_id: "character_id", change_id: "change_id", move: "move" },
  sorts: { created_at: "change_id" },
  defaultSort: ["created_at", "DESC"],
  csv: () => ({
    When: ({ created_at }) => created_at,
    "Character id": ({ character_id }) => character_id,
    Checks: ({ checks }) => checks.map(({ label }) => label).join(", "),
    Dice: ({ checks }) =>
      checks.flatMap(({ dice }) => dice.flatMap(({ faces }) => faces)).join(" "),
    Outcome: ({ checks }) => checks.flatMap(({ outcome_label }) => outcome_label ?? []).join(", "),
  }),
});
