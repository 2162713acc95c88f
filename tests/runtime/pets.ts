import Type from "typebox";
import { afterAll } from "vitest";
import {
  conflict,
  defineAction,
  defineQuery,
  defineResource,
  type Feature,
  line,
  paragraph,
  Reason,
  Reply,
  searchIn,
} from "../../server/runtime/index.ts";
import { fold, newId, TABLES } from "../../server/store/index.ts";
import { defineTable, id, integer, nullable, text, version } from "../../server/store/table.ts";

const TABLE = defineTable("pets", {
  id: id(),
  owner_id: text(),
  name: text(),
  name_key: text(),
  age: nullable(integer()),
  treats: integer(),
  diary: text(),
  staff_note: text(),
  version: version(),
});

// A resource looks its table up as it is defined.
TABLES.push(TABLE);

const about = (pet) => ({
  resource: "pets",
  id: pet.id,
  name: pet.name,
  ownerId: pet.owner_id,
  characterId: pet.id,
});

const change = (tx, pet, values) =>
  tx.updateTable("pets").set(values).where("id", "=", pet.id).execute();

const pets = defineResource({
  name: "pets",
  noun: "pet",
  table: "pets",
  permission: "signed_in",
  scope: (eb, { viewer }) => eb("name", "!=", "Shy").or("owner_id", "=", viewer.id),
  ownerId: (pet) => pet.owner_id,
  fields: {
    public: { name: true, age: true, owner_id: true, version: true },
    owner_and_staff: { treats: true, diary: true },
    staff_only: { staff_note: true },
  },
  filters: { q: searchIn("name_key"), owner_id: "owner_id", age: "age", treats: "treats" },
  sorts: { name: "name_key", age: "age", treats: "treats", staff_note: "staff_note" },
  csv: () => ({ Name: (pet) => pet.name, Age: (pet) => pet.age, Diary: (pet) => pet.diary }),
});

const common = { resource: pets, description: "For tests.", permission: "signed_in" };
const mine = ({ subject, viewer }) => subject.owner_id === viewer.id;

const actions = [
  defineAction({
    ...common,
    name: "create",
    label: "Adopt",
    subject: "none",
    input: Type.Object({
      name: line("Name"),
      age: Type.Optional(Type.Integer()),
      diary: Type.Optional(paragraph("Diary")),
      toys: Type.Optional(Type.Array(Type.Object({ kind: Type.Enum(["ball", "rope"]) }))),
    }),
    async run({ input: { name, age, diary = "" }, viewer, tx, record }) {
      const pet = { id: newId(), owner_id: viewer.id, name, name_key: fold(name), age, diary };
      await tx
        .insertInto("pets")
        .values({ ...pet, treats: 0, staff_note: "" })
        .execute();
      record(about(pet), { label: "Diary", after: diary, personal: true });
      return { id: pet.id };
    },
  }),
  defineAction({
    ...common,
    name: "update",
    label: "Edit",
    input: Type.Object({ diary: Type.Optional(paragraph("Diary")) }),
    mechanics: ["treats"],
    offeredTo: mine,
    async run({ subject, input, tx }) {
      await change(tx, subject, { diary: input.diary ?? subject.diary });
    },
  }),
  defineAction({
    ...common,
    name: "delete",
    label: "Delete",
    offeredTo: mine,
    async run({ subject, tx }) {
      await tx.deleteFrom("pets").where("id", "=", subject.id).execute();
    },
  }),
  defineAction({
    ...common,
    name: "feed",
    label: "Feed",
    permission: "characters.correct",
    input: Type.Object({ amount: Type.Integer({ minimum: 1 }), reason: Reason }),
    interested: (pet) => [pet.owner_id],
    blockedBy: ({ subject }) => (subject.treats >= 10 ? "It is full." : null),
    async run({ subject, input, tx, record }) {
      const treats = subject.treats + input.amount;
      await change(tx, subject, { treats });
      record(
        about(subject),
        { label: "Treats", before: subject.treats, after: treats },
        { label: "Diet", after: "STAFF-MARKER", visibility: "staff_only" },
      );
      if (treats > 100) throw conflict("That is far too many.");
    },
  }),
  defineAction({
    ...common,
    name: "feed_all",
    label: "Feed all",
    subject: "many",
    permission: "characters.correct",
    blockedBy: ({ subject }) => (subject.treats >= 10 ? "It is full." : null),
    async run({ subjects, tx, record }) {
      for (const pet of subjects) {
        await change(tx, pet, { treats: pet.treats + 1 });
        record(about(pet), { label: "Treats", before: pet.treats, after: pet.treats + 1 });
      }
    },
  }),
  defineAction({
    ...common,
    name: "note",
    label: "Note",
    permission: "characters.note",
    input: Type.Object({ csv: Type.String() }),
    acceptsCsv: true,
    keepsVersion: true,
    async run({ subject, input, viewer, tx, record }) {
      await change(tx, subject, { staff_note: input.csv });
      record(about(subject), {
        label: "Note",
        after: input.csv,
        visibility: "staff_only",
        personal: viewer.id,
      });
    },
  }),
  defineAction({
    ...common,
    name: "play",
    label: "Play",
    run: async ({ dice }) => ({ extra: { face: dice.roll(6) } }),
  }),
  defineAction({
    ...common,
    resource: "pets",
    name: "forget",
    label: "Forget a user",
    subject: "none",
    permission: "users.erase",
    input: Type.Object({ user_id: Type.String() }),
    async run(context) {
      for (const feature of context.runtime.features)
        await feature.erase?.(context, context.input.user_id);
    },
  }),
];

const queries = [
  defineQuery({
    path: "/pets/arrivals",
    summary: "New pets",
    permission: "signed_in",
    produces: "text/event-stream",
    run: () =>
      new Reply({
        async events(context, lastId = "") {
          const rows = await context.db
            .selectFrom("pets")
            .select("id")
            .where("id", ">", lastId)
            .orderBy("id")
            .execute();
          const found = await pets.find(
            context,
            rows.map((row) => row.id),
          );
          return found.map((pet) => ({ id: pet.id, data: pets.present(pet, context) }));
        },
      }),
  }),
  defineQuery({
    method: "POST",
    path: "/pets/hook",
    summary: "Echoes a raw body",
    permission: "public",
    rawBody: true,
    run: ({ request, viewer }) => ({ text: request.body.toString(), viewer: viewer.id }),
  }),
];

TABLES.pop();

/** A small feature that uses every part of the runtime. This file's new databases get its table. */
export function addPets(): Feature {
  TABLES.push(TABLE);
  afterAll(() => void TABLES.pop());
  return { resources: [pets], actions, queries };
}
