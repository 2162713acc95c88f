import type { Expression, SqlBool } from "kysely";
import { kindsOfSheet, spendableFields } from "../../../engine/index.ts";
import type { Change } from "../../../runtime/api.ts";
import {
  type Context,
  canSee,
  defineResource,
  SYSTEM,
  type Where,
} from "../../../runtime/index.ts";
import { batches, contains, type Row } from "../../../store/index.ts";
import { userNames } from "../../users/index.ts";
import type { CharacterChange } from "../api.ts";
import { changesFromRows } from "../change/history.ts";
import { type Character, loadCharacters, pickCharacter } from "../character.ts";
import type { RollRow } from "../rolls/load.ts";
import { rollResource } from "../rolls/resource.ts";
import { CAUSE_FIELDS, historyScope, type WithCause } from "./cause.ts";

export interface ChangeRow extends WithCause {
  id: number;
  character: Character;
  other: Character | undefined;
  roll: RollRow | undefined;
}

async function rollsOf(context: Context, changeIds: number[]): Promise<Map<number, RollRow>> {
  const ids: string[] = [];
  for (const batch of batches(changeIds)) {
    const select = context.db.selectFrom("rolls").select("id").where("change_id", "in", batch);
    ids.push(...(await select.execute()).map(({ id }) => id));
  }
  return new Map((await rollResource.find(context, ids)).map((roll) => [roll.change_id, roll]));
}

async function load(rows: Row<"character_changes">[], context: Context): Promise<ChangeRow[]> {
  const characters = await loadCharacters(
    context,
    rows.flatMap(({ character_id, other_id }) => [character_id, other_id ?? character_id]),
  );
  const names = await userNames(
    context.db,
    rows.map((row) => row.actor_id),
  );
  const rolls = await rollsOf(
    context,
    rows.map(({ id }) => id),
  );
  return (await changesFromRows(context.db, rows)).map((change) => ({
    id: change.id,
    change,
    actor_name: names.get(change.actor_id) ?? SYSTEM.name,
    character: pickCharacter(characters, change.character_id),
    other: characters.get(change.other_id ?? ""),
    roll: rolls.get(change.id),
  }));
}

function visibleLines({ change, character }: ChangeRow, { viewer }: Context): Change[] {
  return change.lines
    .filter((line) => canSee(viewer, line.visibility ?? "owner_and_staff", character.owner_id))
    .filter((line) => !line.hiddenFrom?.includes(viewer.id))
    .map(({ label, before = null, after = null }) => ({
      resource: "characters",
      record_id: character.id,
      subject: character.name,
      label,
      before,
      after,
    }));
}

/** The changes to a field marked `spendable`, unless it is staff only in any game. */
function spends(
  id: string,
  eb: Where<"character_changes">,
  { rules, viewer }: Context,
): Expression<SqlBool> {
  const fields = kindsOfSheet(rules).flatMap((game) =>
    game.sheet.filter((field) => field.id === id),
  );
  const isSpendable = kindsOfSheet(rules).some((game) =>
    spendableFields(game).some((field) => field.id === id),
  );
  const isHidden =
    !viewer.staffView && fields.some(({ visibility }) => visibility === "staff_only");
  return isSpendable && !isHidden ? contains("edits", `"path":["${id}"]`) : eb.or([]);
}

export const changeResource = defineResource<"character_changes", CharacterChange, ChangeRow>({
  name: "character_changes",
  noun: "change",
  table: "character_changes",
  permission: "signed_in",
  scope: (eb, context) =>
    eb.and([
      historyScope(eb, context),
      ...(context.viewer.staffView ? [] : [eb("visibility", "!=", "staff_only")]),
    ]),
  load,
  fields: {
    public: {
      ...CAUSE_FIELDS,
      character_id: ({ character }) => character.id,
      other: ({ other }) => (other ? { id: other.id, name: other.name } : null),
      changes: visibleLines,
      roll: ({ roll }, context) => (roll ? rollResource.present(roll, context) : null),
      reverses_id: ({ change }) => change.reverses_id,
      reversed_by_id: ({ change }) => change.reversed_by_id,
      created_at: ({ change }) => change.created_at,
      rules_hash: ({ change }) => change.rules_hash,
    },
  },
  filters: {
    character_id: "character_id",
    kind: "kind",
    source_id: "source_id",
    reverses_id: "reverses_id",
    spends: { where: spends },
  },
  sorts: { created_at: "id" },
  defaultSort: ["id", "DESC"],
  csv: () => ({
    When: ({ created_at }) => created_at,
    "Character id": ({ character_id }) => character_id,
    Kind: ({ kind_label }) => kind_label,
    What: ({ summary }) => summary,
    By: ({ actor_name }) => actor_name,
    Reason: ({ reason }) => reason,
  }),
});
