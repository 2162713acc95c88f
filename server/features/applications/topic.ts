import { deepVisibility } from "../../engine/fields/visibility.ts";
import { type Field, type Fields, labelOf, strictest } from "../../engine/index.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { Context } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import type { CarriedField, CommentedField, Place, Topic } from "../comments/index.ts";
import { carriesBetween, pastRules } from "../games/index.ts";
import { type Forms, formFilledIn } from "./answers.ts";
import { fieldsOf, findKind, type KindName, makesCharacter } from "./kinds.ts";
import { type ApplicationRow, readerOf } from "./load.ts";
import { applications } from "./resource.ts";
import { aboutApplication, linkTo } from "./status.ts";

/** One kind's form today, and each that it has had. */
interface KindForms {
  live: Fields;
  forms: Forms;
}

function liveForm(rules: RuleSet, name: KindName): Fields {
  const kind = findKind(rules, name);
  return kind ? fieldsOf(kind) : {};
}

/**
 * A thread is as private as the answer is in `visibleAnswers`. Since it may quote any part of that
 * answer, the most private part decides.
 */
function describeField(
  name: string,
  { live, forms }: KindForms,
  filledIn: Fields[] = [],
): Omit<CarriedField, "field"> {
  const asking = Object.hasOwn(live, name) ? [...filledIn, live] : [...forms.values()];
  const versions = asking.flatMap((form): Field[] =>
    Object.hasOwn(form, name) && form[name] ? [form[name]] : [],
  );
  const newest = versions.at(-1);
  return {
    label: newest && labelOf(newest, name),
    visibility: strictest(versions.map(deepVisibility)),
  };
}

function readersOf({ author_name }: ApplicationRow, visibility: Visibility): string {
  const staff = visibility === "staff_only" ? "staff whose staff view is on" : "staff";
  return `Only ${author_name} and ${staff} read this.`;
}

function places(row: ApplicationRow, { rules }: Context): Place[] {
  const { forms, revisions, author_id: answeredBy } = row;
  const live = liveForm(rules, row);
  const filledIn = revisions.map(({ number }) => formFilledIn(forms, revisions, number));
  const names = new Set([live, ...revisions.map(({ data }) => data)].flatMap(Object.keys));
  const onFields = [...names].map((field): Place => {
    const { label = field, visibility } = describeField(field, { live, forms }, filledIn);
    return { field, label, visibility, answeredBy, readers: readersOf(row, visibility) };
  });
  const readers = readersOf(row, "public");
  return [
    { field: null, label: "The whole application", visibility: "public", readers },
    ...onFields,
  ];
}

async function kindsOf({ db }: Context, ids: string[]): Promise<Map<string, KindName>> {
  const kinds = new Map<string, KindName>();
  for (const batch of batches([...new Set(ids)])) {
    const select = db.selectFrom("applications").select(["id", "game", "source", "kind"]);
    for (const { id, ...kind } of await select.where("id", "in", batch).execute()) {
      kinds.set(id, kind);
    }
  }
  return kinds;
}

async function carry(
  context: Context,
  next: RuleSet,
  fields: CommentedField[],
): Promise<CarriedField[]> {
  if (fields.length === 0) return [];
  const ids = fields.map(({ record_id }) => record_id);
  const kinds = await kindsOf(context, ids);
  const past = await pastRules(context);
  const carries = new Map(carriesBetween(context.rules, next).map(([{ id }, to]) => [id, to]));
  const known = new Map<string, KindForms>();

  function formsOfKind(kind: KindName): KindForms {
    const key = JSON.stringify(kind);
    const found = known.get(key) ?? {
      live: liveForm(next, kind),
      forms: readerOf({ ...context, rules: next }, past, kind).forms,
    };
    known.set(key, found);
    return found;
  }

  return fields.map(({ record_id, field: before }) => {
    const kind = kinds.get(record_id);
    if (!kind) return { field: before, label: undefined, visibility: "staff_only" };
    // Only a sheet's fields can be renamed.
    const isSheet = makesCharacter({ source: kind.source, id: kind.kind });
    const field = (isSheet && carries.get(kind.game)?.fieldId(before)) || before;
    return { field, ...describeField(field, formsOfKind(kind)) };
  });
}

export const applicationTopic: Topic<ApplicationRow> = {
  resource: applications,
  permission: "applications.review",
  summarize: (row) => ({
    target: aboutApplication(row),
    phrase: `the application "${row.title}"`,
    link: linkTo(row),
    game: row.game,
    players: [row.author_id, ...(row.character ? [row.character.owner_id] : [])],
    followers: [row.taken?.user_id ?? null, row.decisions.at(-1)?.actor_id ?? null],
  }),
  places,
  carry,
};
