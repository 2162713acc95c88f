import Type from "typebox";
import { statBlockFields } from "../../engine/encounters/index.ts";
import { labelOf, sameValue, type Values } from "../../engine/index.ts";
import { defineAction, line, paragraph, type Target } from "../../runtime/index.ts";
import { nameKey, newId } from "../../store/index.ts";
import { characterGameOf, gameOf } from "../games/index.ts";
import { bestiary } from "./resource.ts";
import { checkedBlock, editedBlock } from "./sheet.ts";

const Sheet = Type.Object({}, { title: "Stat block", additionalProperties: true });
const Notes = Type.Optional(paragraph("Notes"));
const COMMON = { resource: bestiary, permission: "encounters.manage" } as const;

function about({ id, name }: { id: string; name: string }): Target {
  return { resource: bestiary.name, id, name };
}

function columns(sheet: Values): { name: string; name_key: string; sheet: string } {
  const name = String(sheet.name);
  return { name, name_key: nameKey(name), sheet: JSON.stringify(sheet) };
}

const create = defineAction({
  ...COMMON,
  subject: "none",
  name: "create",
  label: "New stat block",
  description: "Players never see it. No creation budget or ceiling applies.",
  input: Type.Object({ game: line("Game"), sheet: Sheet, notes: Notes }),
  async run({ input, rules, tx, viewer, now, record }) {
    const game = characterGameOf(rules, input.game);
    const notes = { notes: input.notes ?? "", notes_by: viewer.id };
    const row = {
      id: newId(),
      game: game.id,
      ...columns(checkedBlock(game, input.sheet)),
      ...notes,
    };
    await tx
      .insertInto("stat_blocks")
      .values({ ...row, updated_at: now })
      .execute();
    record(about(row), { label: "Added to the bestiary" });
    return { id: row.id };
  },
});

const update = defineAction({
  ...COMMON,
  name: "update",
  label: "Edit",
  description: "NPCs that have already joined an encounter stay as they were.",
  input: Type.Object({ sheet: Type.Optional(Sheet), notes: Notes }),
  mechanics: ["game"],
  async run({ subject, input, rules, tx, viewer, now, record }) {
    const game = gameOf(rules, subject.game);
    const before: Values = JSON.parse(subject.sheet);
    const sheet = input.sheet ? editedBlock(game, before, input.sheet as Values) : before;
    const { notes = subject.notes } = input;
    const written = notes === subject.notes ? {} : { notes, notes_by: viewer.id };
    const changes = { ...columns(sheet), ...written, updated_at: now };
    await tx.updateTable("stat_blocks").set(changes).where("id", "=", subject.id).execute();
    // The audit log names what changed and not the numbers, since its readers may have to fight it.
    for (const [id, field] of Object.entries(statBlockFields(game))) {
      if (!sameValue(before[id], sheet[id]))
        record(about(subject), { label: `${labelOf(field, id)} changed` });
    }
    if (notes !== subject.notes) record(about(subject), { label: "Notes changed" });
  },
});

const remove = defineAction({
  ...COMMON,
  name: "delete",
  label: "Delete",
  description: "NPCs that have already joined an encounter stay in it.",
  tone: "danger",
  async run({ subject, tx, record }) {
    await tx.deleteFrom("stat_blocks").where("id", "=", subject.id).execute();
    record(about(subject), { label: "Deleted from the bestiary" });
  },
});

export const bestiaryActions = [create, update, remove];
