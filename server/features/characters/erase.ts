import { type Game, type MadeCheck, type SheetEdit, sheetFields } from "../../engine/index.ts";
import { ERASED, type Line, type WriteContext } from "../../runtime/index.ts";
import type { Db, Row } from "../../store/index.ts";
import {
  erasureOf,
  fieldAt,
  gameOf,
  type TextErasure,
  type TextRewriter,
  textEraser,
  textsOf,
} from "../games/index.ts";
import { saveCharacters } from "./change/save.ts";
import { type Character, charactersFromRows, loadCharacters } from "./character.ts";
import { hooksOf } from "./hooks.ts";
import { eraseSavedRolls } from "./saved-rolls.ts";
import { tradedWords } from "./traded-words.ts";

type ChangeRow = Row<"character_changes">;

/** What goes from a sheet or a change: of the values that were typed, and of sentences about them. */
interface Reach {
  typed: TextRewriter;
  fromWording(text: string): string;
}

function rewordLines(
  json: string,
  pick: (line: Line) => boolean,
  reword: Reach["fromWording"],
): string {
  const reworded = (value: Line["before"]): Line["before"] =>
    typeof value === "string" ? reword(value) : value;
  const lines = (JSON.parse(json) as Line[]).map((line) =>
    pick(line) ? { ...line, before: reworded(line.before), after: reworded(line.after) } : line,
  );
  return JSON.stringify(lines);
}

async function eraseRoll(tx: Db, game: Game, changeId: number, reach: Reach): Promise<void> {
  const select = tx.selectFrom("rolls").selectAll().where("change_id", "=", changeId);
  const roll = await select.executeTakeFirst();
  if (!roll) return;
  const checks = (JSON.parse(roll.checks) as MadeCheck[]).map((made) => {
    const fields = game.checks.find(({ id }) => id === made.result.check)?.input ?? {};
    return reach.typed.check(fields, made);
  });
  const asked = game.moves.find(({ id }) => id === roll.move)?.input ?? {};
  const input = reach.typed.values(asked, JSON.parse(roll.input));
  await tx
    .updateTable("rolls")
    .set({ checks: JSON.stringify(checks), input: JSON.stringify(input) })
    .where("id", "=", roll.id)
    .execute();
}

/** `onSheet` rewrites the edits as it does the sheet, so that the change can still be taken back. */
async function eraseChange(
  tx: Db,
  game: Game,
  change: ChangeRow,
  reach: Reach,
  onSheet: TextRewriter,
): Promise<void> {
  const edits: SheetEdit[] = JSON.parse(change.edits);
  await tx
    .updateTable("character_changes")
    .set({
      summary: reach.fromWording(change.summary),
      lines: rewordLines(change.lines, ({ personal }) => personal === true, reach.fromWording),
      edits: JSON.stringify(edits.map((edit) => onSheet.edit(sheetFields(game), edit))),
    })
    .where("id", "=", change.id)
    .execute();
  await eraseRoll(tx, game, change.id, reach);
}

async function eraseSheet(
  context: WriteContext,
  game: Game,
  character: Character,
  typed: TextRewriter,
): Promise<void> {
  const fields = sheetFields(game);
  const sheet = typed.values(fields, character.sheet);
  const unread = character.unread.map(({ path, value }) => ({
    path,
    value: typed.value(fieldAt(fields, path), value),
  }));
  const erased = { ...character, sheet, unread, name: String(sheet.name) };
  await saveCharacters(context, [{ ...erased, version: character.version + 1 }]);
}

/** Erases a sheet that the user owns, or else their words on one. For the second kind, it says what went. */
async function eraseCharacter(
  context: WriteContext,
  character: Character,
  userId: string,
  eraser: TextRewriter,
  handedOver: Iterable<string> = [],
): Promise<TextErasure | undefined> {
  const { tx, rules } = context;
  const game = gameOf(rules, character.game);
  const select = tx.selectFrom("character_changes").selectAll().orderBy("id");
  const changes = await select.where("character_id", "=", character.id).execute();
  const everything: Reach = { typed: eraser, fromWording: () => ERASED };
  const history = {
    fields: sheetFields(game),
    character,
    changes: changes.map(({ owner_id, edits }) => ({ owner_id, edits: JSON.parse(edits) })),
  };
  const ownerIds = [...new Set([character, ...changes].map(({ owner_id }) => owner_id))];
  const theirs =
    character.owner_id === userId
      ? undefined
      : erasureOf(new Set([...textsOf(userId, eraser, history), ...handedOver]), eraser, ownerIds);
  const reach = theirs ?? everything;

  await eraseSheet(context, game, character, reach.typed);
  for (const change of changes) {
    await eraseChange(
      tx,
      game,
      change,
      change.owner_id === userId ? everything : reach,
      reach.typed,
    );
  }
  return theirs;
}

/** Their notes and reasons as staff, and their name as an owner. */
async function eraseMentions(tx: Db, userId: string): Promise<void> {
  await tx
    .updateTable("character_notes")
    .set({ text: ERASED })
    .where("author_id", "=", userId)
    .execute();
  await tx
    .updateTable("character_changes")
    .set({ reason: ERASED })
    .where("actor_id", "=", userId)
    .where("reason", "is not", null)
    .execute();
  const naming = tx.selectFrom("character_changes").select(["id", "lines"]);
  for (const change of await naming.where("lines", "like", `%"personal":"${userId}"%`).execute()) {
    const lines = rewordLines(
      change.lines,
      ({ personal }) => personal === userId,
      () => ERASED,
    );
    await tx.updateTable("character_changes").set({ lines }).where("id", "=", change.id).execute();
  }
}

/** Erases a user's words from every sheet that they own or wrote on, history included. */
export async function erase(context: WriteContext, userId: string): Promise<void> {
  const { tx } = context;
  const onceOwned = tx
    .selectFrom("character_changes")
    .select("character_id")
    .where("character_changes.owner_id", "=", userId);
  const rows = await tx
    .selectFrom("characters")
    .selectAll()
    .where((eb) => eb("owner_id", "=", userId).or("id", "in", onceOwned))
    .execute();
  const eraser = await textEraser(context);
  const transferred = new Map<string, TextErasure>();
  const written = await charactersFromRows(context, rows);
  const traded = await tradedWords(context, userId, written, eraser);
  const reached = await loadCharacters(context, [...rows.map(({ id }) => id), ...traded.keys()]);
  for (const character of reached.values()) {
    const erasure = await eraseCharacter(
      context,
      character,
      userId,
      eraser,
      traded.get(character.id),
    );
    if (erasure) transferred.set(character.id, erasure);
  }
  await eraseMentions(tx, userId);
  await eraseSavedRolls(context, userId);
  if (transferred.size === 0) return;
  for (const hooks of hooksOf(context)) await hooks.textErased?.(context, transferred);
}
