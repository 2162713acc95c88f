import { type MadeCheck, type SheetEdit, sheetFields } from "../../engine/index.ts";
import {
  type Context,
  ERASED,
  type Line,
  type Resource,
  recordsOf,
  type WriteContext,
} from "../../runtime/index.ts";
import { batches, type Row } from "../../store/index.ts";
import { saveCharacters } from "./change/save.ts";
import { charactersFromRows, gameOf } from "./character.ts";
import { eraseCheck, eraseEdit, eraseText } from "./erase-text.ts";
import { characterResource } from "./views/characters.ts";
import { changeResource } from "./views/timeline.ts";

type ChangeRow = Row<"character_changes"> & { game: string; present_owner_id: string };

function eraseLine(line: Line): Line {
  const erased = (value: Line["before"]): Line["before"] =>
    typeof value === "string" ? ERASED : value;
  return { ...line, before: erased(line.before), after: erased(line.after) };
}

async function eraseChange(
  { tx, rules }: WriteContext,
  row: ChangeRow,
  userId: string,
): Promise<void> {
  const game = gameOf(rules, row.game);
  const owned = row.owner_id === userId || row.present_owner_id === userId;
  const lines: Line[] = JSON.parse(row.lines);
  const edits: SheetEdit[] = JSON.parse(row.edits);
  const isTheirs = ({ personal }: Line): boolean =>
    personal === true ? owned : personal === userId;
  await tx
    .updateTable("character_changes")
    .set({
      reason: row.reason !== null && row.actor_id === userId ? ERASED : row.reason,
      lines: JSON.stringify(lines.map((line) => (isTheirs(line) ? eraseLine(line) : line))),
      ...(owned && {
        summary: ERASED,
        edits: JSON.stringify(edits.map((edit) => eraseEdit(sheetFields(game), edit))),
      }),
    })
    .where("id", "=", row.id)
    .execute();
  if (!owned) return;

  const roll = await tx
    .selectFrom("rolls")
    .selectAll()
    .where("change_id", "=", row.id)
    .executeTakeFirst();
  if (!roll) return;
  const made: MadeCheck[] = JSON.parse(roll.checks);
  const checks = JSON.stringify(made.map((check) => eraseCheck(game, check)));
  const asked = game.moves.find(({ id }) => id === roll.move)?.input ?? {};
  const input = JSON.stringify(eraseText(asked, JSON.parse(roll.input)));
  await tx.updateTable("rolls").set({ checks, input }).where("id", "=", roll.id).execute();
}

/** Erases the text of a user's characters and history, and the notes and reasons that they wrote. */
export async function erase(context: WriteContext, userId: string): Promise<void> {
  const { tx, rules } = context;
  const rows = await tx
    .selectFrom("characters")
    .selectAll()
    .where("owner_id", "=", userId)
    .execute();
  const erased = (await charactersFromRows(context, rows)).map((character) => ({
    ...character,
    name: ERASED,
    sheet: eraseText(sheetFields(gameOf(rules, character.game)), character.sheet),
    version: character.version + 1,
  }));
  await saveCharacters(tx, erased);
  await tx
    .updateTable("character_notes")
    .set({ text: ERASED })
    .where("author_id", "=", userId)
    .execute();

  const changes = await tx
    .selectFrom("character_changes as change")
    .innerJoin("characters", "characters.id", "change.character_id")
    .selectAll("change")
    .select(["characters.game", "characters.owner_id as present_owner_id"])
    .where((eb) =>
      eb.or([
        eb("change.owner_id", "=", userId),
        eb("characters.owner_id", "=", userId),
        eb("change.actor_id", "=", userId).and("change.reason", "is not", null),
        eb("change.kind", "=", "transfer"),
      ]),
    )
    .execute();
  for (const change of changes) await eraseChange(context, change, userId);
}

/** A resource's records of the viewer's own characters, as the viewer would read them. */
export async function ownRecords(context: Context, resource: Resource): Promise<unknown[]> {
  const own = { filter: { owner_id: context.viewer.id } };
  const records: unknown[][] = [];
  for (const character_id of batches(await characterResource.selection.allIds(context, own))) {
    records.push(await recordsOf(resource, context, { character_id }));
  }
  return records.flat();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  return {
    characters: await recordsOf(characterResource, context, { owner_id: context.viewer.id }),
    character_changes: await ownRecords(context, changeResource),
  };
}
