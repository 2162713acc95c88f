// A record that a player wrote, such as a named blade, keeps their words wherever trades take it.

import { member, type SheetEdit, sheetFields } from "../../engine/index.ts";
import type { WriteContext } from "../../runtime/index.ts";
import type { TextRewriter } from "../games/index.ts";
import { gameOf, textsOf } from "../games/index.ts";
import type { Character } from "./character.ts";

/** What these bring onto a sheet was written by someone else. */
const OTHERS_WORDS = ["trade", "payout", "correction", "reversal"];

/** By sheet, the texts that this user wrote on one of `sheets`, and that were handed to it. */
export async function tradedWords(
  { tx, rules }: WriteContext,
  userId: string,
  sheets: Character[],
  finder: TextRewriter,
): Promise<Map<string, Set<string>>> {
  const bySheet = new Map<string, Set<string>>();
  for (const character of sheets) {
    const select = tx.selectFrom("character_changes").select(["kind", "owner_id", "edits"]);
    const rows = await select.where("character_id", "=", character.id).orderBy("id").execute();
    const changes = rows.map(({ kind, owner_id, edits }) => ({
      kind,
      owner_id: OTHERS_WORDS.includes(kind) ? "" : owner_id,
      edits: JSON.parse(edits) as SheetEdit[],
    }));
    const fields = sheetFields(gameOf(rules, character.game));
    const theirs = textsOf(userId, finder, { fields, character, changes });
    for (const edit of changes.flatMap(({ kind, edits }) => (kind === "trade" ? edits : []))) {
      const entryId = edit.op === "remove" && member(edit.value, "id");
      if (!entryId) continue;
      const texts: string[] = [];
      finder
        .doing((text) => {
          if (theirs.has(text)) texts.push(text);
          return text;
        })
        .edit(fields, edit);
      const holders = tx.selectFrom("character_changes").select("character_id").distinct();
      const traded = holders.where("kind", "=", "trade").where("edits", "like", `%"${entryId}"%`);
      for (const { character_id } of texts.length > 0 ? await traded.execute() : []) {
        bySheet.set(character_id, new Set([...(bySheet.get(character_id) ?? []), ...texts]));
      }
    }
  }
  return bySheet;
}
