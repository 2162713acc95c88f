import Type from "typebox";
import {
  conflict,
  defineAction,
  defineQuery,
  defineResource,
  type Feature,
  Reply,
  searchIn,
} from "../../server/runtime/index.ts";
import type { Db } from "../../server/store/index.ts";

const notesIn = (db: Db) => db.selectFrom("character_notes").select("text").execute();

/** Shows nothing private, but searches it and sorts by it. */
const sheets = defineResource<"characters", { id: string; actions: [] }>({
  name: "leaky_sheets",
  noun: "sheet",
  table: "characters",
  permission: "signed_in",
  fields: {},
  filters: { q: searchIn("sheet") },
  sorts: {
    wealth: {
      by: (eb) =>
        eb
          .selectFrom("balances")
          .select(({ fn }) => fn.sum("amount").as("total"))
          .whereRef("character_id", "=", "characters.id"),
    },
  },
  csv: () => ({ Id: ({ id }) => id }),
});

/** One mistake of each kind that the sweep is there to catch. */
export const leakyFeature: Feature = {
  resources: [sheets],
  queries: [
    defineQuery({
      path: "/leaky_numbers",
      summary: "Answers with raw rows",
      permission: "signed_in",
      run: ({ db }) => db.selectFrom("balances").selectAll().execute(),
    }),
    defineQuery({
      path: "/leaky_stream",
      summary: "Streams raw rows",
      permission: "signed_in",
      produces: "text/event-stream",
      run: () =>
        new Reply({
          events: async ({ db }, last) =>
            last === "1" ? [] : [{ id: 1, data: await notesIn(db) }],
        }),
    }),
  ],
  actions: [
    defineAction({
      resource: "leaky_errors",
      subject: "none",
      name: "create",
      label: "Refuse",
      description: "Says too much in refusing, and never succeeds.",
      permission: "signed_in",
      input: Type.Object({}),
      async run({ tx }) {
        throw conflict(JSON.stringify(await notesIn(tx)));
      },
    }),
  ],
};
