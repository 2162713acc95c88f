import Type from "typebox";
import type { Values } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import {
  type Context,
  defineAction,
  defineResource,
  invalid,
  line,
  refuseAtLimit,
  type WriteContext,
} from "../../runtime/index.ts";
import { nameKey, newId, type Row } from "../../store/index.ts";
import { carriesBetween, gameOf } from "../games/index.ts";
import { findOperation, operationId } from "./actions/operation-input.ts";
import type { SavedRoll } from "./api.ts";
import { checkedInput } from "./change/operate.ts";
import { type Character, characterTarget, loadCharacters, pickCharacter } from "./character.ts";
import { plays } from "./move-rights.ts";
import { characterResource } from "./views/characters.ts";

interface SavedRow extends Row<"saved_rolls"> {
  character: Character;
}

async function load(rows: Row<"saved_rolls">[], context: Context): Promise<SavedRow[]> {
  const characters = await loadCharacters(
    context,
    rows.map((row) => row.character_id),
  );
  return rows.map((row) => ({ ...row, character: pickCharacter(characters, row.character_id) }));
}

/** They are one player's own shortcuts, so nobody else is shown them. */
export const savedRolls = defineResource<"saved_rolls", SavedRoll, SavedRow>({
  name: "saved_rolls",
  noun: "saved roll",
  table: "saved_rolls",
  permission: "signed_in",
  scope: (eb, { viewer }) => eb("author_id", "=", viewer.id),
  load,
  fields: {
    public: {
      character_id: true,
      name: true,
      move: true,
      input: (row) => JSON.parse(row.input),
      version: true,
    },
  },
  filters: { character_id: "character_id" },
  csv: () => ({
    Name: ({ name }) => name,
    "Character id": ({ character_id }) => character_id,
    Move: ({ move }) => move,
  }),
});

const save = defineAction({
  resource: characterResource,
  name: "save_roll",
  label: "Save a roll",
  description: "Keeps a move's filled-in form under a name. It replaces one of the same name.",
  permission: "characters.play",
  keepsVersion: true,
  input: Type.Object({
    name: line("Name", 60),
    move: operationId("Move"),
    input: Type.Unsafe<Values>({ type: "object", title: "Its input" }),
  }),
  offeredTo: ({ subject, viewer, rules }) =>
    plays(viewer, subject) &&
    gameOf(rules, subject.game).moves.some(({ checks, by }) => checks && by !== "staff"),
  async run({ subject, input: given, viewer, rules, tx, record }) {
    const game = gameOf(rules, subject.game);
    const { id, label, checks, by } = findOperation(game, "moves", given.move);
    if (!checks || by === "staff")
      throw invalid({ move: `"${label}" is not one of a player's rolls.` });
    const input = checkedInput(game, { kind: "moves", id, input: given.input, prefix: "input" });
    const name = given.name.trim();
    const own = { character_id: subject.id, author_id: viewer.id };
    const saved = await tx
      .selectFrom("saved_rolls")
      .selectAll()
      .where((eb) => eb.and(own))
      .execute();
    const replaced = saved.find((each) => nameKey(each.name) === nameKey(name));
    if (replaced) await tx.deleteFrom("saved_rolls").where("id", "=", replaced.id).execute();
    else
      refuseAtLimit(
        rules,
        "saved_rolls",
        saved.length,
        (most) => `A sheet keeps ${most} saved rolls. Delete one first.`,
      );
    await tx
      .insertInto("saved_rolls")
      .values({ id: newId(), ...own, name, move: id, input: JSON.stringify(input) })
      .execute();
    record(characterTarget(subject), { label: "Saved roll", after: name, personal: viewer.id });
  },
});

const forget = defineAction({
  resource: savedRolls,
  name: "delete",
  label: "Delete",
  description: "The rolls that were made with it stay in the history.",
  permission: "signed_in",
  tone: "danger",
  async run({ subject, viewer, tx, record }) {
    await tx.deleteFrom("saved_rolls").where("id", "=", subject.id).execute();
    record(characterTarget(subject.character), {
      label: "Saved roll",
      before: subject.name,
      personal: viewer.id,
    });
  },
});

export const savedRollActions = [save, forget];

export async function eraseSavedRolls({ tx }: WriteContext, userId: string): Promise<void> {
  await tx.deleteFrom("saved_rolls").where("author_id", "=", userId).execute();
}

export async function carrySavedRolls({ tx, rules }: WriteContext, next: RuleSet): Promise<void> {
  for (const [live, carry] of carriesBetween(rules, next)) {
    const sheets = tx.selectFrom("characters").select("id").where("game", "=", live.id);
    const saved = tx.selectFrom("saved_rolls").selectAll().where("character_id", "in", sheets);
    for (const row of await saved.execute()) {
      const fields = live.moves.find(({ id }) => id === row.move)?.input;
      const input = JSON.stringify(carry.input(fields, JSON.parse(row.input)));
      if (input === row.input) continue;
      await tx.updateTable("saved_rolls").set({ input }).where("id", "=", row.id).execute();
    }
  }
}
