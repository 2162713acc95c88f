import Type from "typebox";
import {
  defineAction,
  defineQuery,
  type Feature,
  invalid,
  line,
  Reply,
} from "../../runtime/index.ts";
import { Format, RowFaults, SPREADSHEET, tableFile, tableOf } from "../../spreadsheet/index.ts";
import { characterGameOf } from "../games/index.ts";
import { Arrivals } from "./arrivals.ts";
import { passwordLinks } from "./password-links.ts";
import { importResource } from "./resource.ts";
import { JsonCharacters, readCsvRows, readJsonRows, templateHeadings } from "./rows.ts";
import { undoImport } from "./undo.ts";
import { updateSheets } from "./update/action.ts";

const importCharacters = defineAction({
  resource: importResource,
  subject: "none",
  name: "characters",
  label: "Import characters",
  description: "Brings in existing characters. The rules for new characters do not apply.",
  permission: "characters.import",
  preview: "first",
  acceptsCsv: true,
  input: Type.Object({
    game: line("Game"),
    ...SPREADSHEET,
    csv: Type.Optional(SPREADSHEET.csv),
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
      : readCsvRows(context.rules, game, { ...context.input, csv: csv ?? "" }, faults);
    const arrivals = await Arrivals.begin(context, game, faults);
    for (const row of rows) await arrivals.admit(row);
    return arrivals.finish();
  },
});

const template = defineQuery({
  path: "/imports/template",
  summary: "A spreadsheet to fill in with a game's existing characters.",
  permission: "characters.import",
  produces: "text/csv",
  input: Type.Object({ game: line("Game"), format: Format }),
  async run({ rules, input }) {
    const game = characterGameOf(rules, input.game);
    const table = tableOf(templateHeadings(rules, game));
    return new Reply({ download: await tableFile(`${game.id}_characters`, table, input.format) });
  },
});

export const importsFeature = {
  resources: [importResource],
  actions: [importCharacters, updateSheets, undoImport, passwordLinks],
  queries: [template],
  // A fingerprint is made of names, so it could confirm a guess at one.
  async erase({ tx }, userId) {
    await tx.deleteFrom("imported_characters").where("owner_id", "=", userId).execute();
  },
} satisfies Feature;
