import Type from "typebox";
import {
  defineAction,
  defineQuery,
  type Feature,
  invalid,
  line,
  Reply,
} from "../../runtime/index.ts";
import { RowFaults } from "../../spreadsheet/index.ts";
import { characterGameOf } from "../characters/index.ts";
import { Arrivals } from "./arrivals.ts";
import { JsonCharacters, readCsvRows, readJsonRows, templateFor } from "./rows.ts";

const importCharacters = defineAction({
  resource: "imports",
  subject: "none",
  name: "characters",
  label: "Import characters",
  description: "Brings in existing characters, past the creation limits but inside the gates.",
  permission: "characters.import",
  preview: "first",
  acceptsCsv: true,
  input: Type.Object({
    game: line("Game"),
    csv: Type.Optional(Type.String({ title: "The spreadsheet" })),
    characters: Type.Optional(JsonCharacters),
  }),
  async run(context) {
    const { csv, characters } = context.input;
    if ((csv === undefined) === (characters === undefined)) {
      throw invalid('Give either a spreadsheet or a list of "characters".');
    }
    const game = characterGameOf(context.rules, context.input.game);
    const faults = new RowFaults();
    const rows = characters
      ? readJsonRows(characters, faults)
      : readCsvRows(context.rules, game, csv ?? "", faults);
    const arrivals = await Arrivals.begin(context, game, faults);
    for (const row of rows) await arrivals.admit(row);
    return { extra: await arrivals.finish() };
  },
});

const template = defineQuery({
  path: "/imports/template",
  summary: "A spreadsheet to fill in with a game's existing characters.",
  permission: "characters.import",
  produces: "text/csv",
  input: Type.Object({ game: line("Game") }),
  run({ rules, input }) {
    const game = characterGameOf(rules, input.game);
    const name = `${game.id}_characters.csv`;
    return new Reply({ download: { name, type: "text/csv", content: templateFor(game) } });
  },
});

export const importsFeature = {
  actions: [importCharacters],
  queries: [template],
  // A fingerprint is made of names, so it could confirm a guess at one.
  async erase({ tx }, userId) {
    await tx.deleteFrom("imported_characters").where("owner_id", "=", userId).execute();
  },
} satisfies Feature;
