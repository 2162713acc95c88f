import Type from "typebox";
import {
  type Context,
  defineAction,
  defineQuery,
  invalid,
  line,
  requireSignIn,
} from "../../../runtime/index.ts";
import { batches, insertMany } from "../../../store/index.ts";
import { readCommunity } from "../../settings/index.ts";
import type { DefaultRuling } from "../api.ts";
import { rulingInWords } from "../history/changes.ts";
import { defaultsIn } from "./find.ts";

export async function listDefaults({ db, rules }: Context): Promise<DefaultRuling[]> {
  const rows = await db.selectFrom("adopted_defaults").select("id").execute();
  const adopted = new Set(rows.map(({ id }) => id));
  return (await defaultsIn(rules)).map(({ game, file, ...ruling }) => ({
    id: ruling.id,
    game: game?.id ?? null,
    file,
    ...rulingInWords(rules, game, ruling),
    adopted: adopted.has(ruling.id),
  }));
}

export const defaultsQuery = defineQuery({
  path: "/rules/defaults",
  summary: "The `house` values that are still as Rulewarden chose them. Public if the rulebook is.",
  permission: "public",
  async run(context) {
    if (!(await readCommunity(context.db)).public_rulebook) requireSignIn(context.viewer);
    return listDefaults(context);
  },
});

export const adoptDefaults = defineAction({
  resource: "rules",
  subject: "none",
  name: "adopt_defaults",
  label: "Adopt",
  description: "The rulebook then calls each of them this community's own ruling. No rule changes.",
  permission: "rules.publish",
  input: Type.Object({
    defaults: Type.Array(line("Id", 400), { title: "Defaults", minItems: 1, maxItems: 2000 }),
    adopted: Type.Optional(Type.Boolean({ title: "False takes an adoption back" })),
  }),
  async run(context) {
    const { tx, input, record } = context;
    const { adopted = true } = input;
    const wanted = new Set(input.defaults);
    const named = (await listDefaults(context)).filter(({ id }) => wanted.has(id));
    if (named.length < wanted.size) {
      throw invalid({ defaults: "One of these has been changed, and is no longer a default." });
    }
    const turned = named.filter((each) => each.adopted !== adopted);
    const ids = turned.map(({ id }) => id);
    for (const batch of batches(ids)) {
      await tx.deleteFrom("adopted_defaults").where("id", "in", batch).execute();
    }
    await insertMany(tx, "adopted_defaults", adopted ? ids.map((id) => ({ id })) : []);
    const [before, after] = adopted ? ["Default", "House rule"] : ["House rule", "Default"];
    for (const { id, section, subject, field } of turned) {
      record(
        { resource: "rules", id, name: section },
        { label: `${subject}: ${field}`, before, after },
      );
    }
  },
});
