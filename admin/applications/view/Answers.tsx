import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import {
  diffValues,
  type FieldChange,
  type Fields,
  type Game,
  isValues,
  mapEntries,
  normalizeFields,
  type Sheet,
  type Value,
  type Values,
} from "../../../server/engine/index.ts";
import type { Application, RespecData } from "../../../server/features/applications/api.ts";
import { ChangesTable, Facts, humanize } from "../../kit/index.ts";
import { ValuesView } from "../../sheet/index.ts";
import { fieldsOf, useCharacter, useGameOf } from "../kinds.ts";
import { RespecAnswers } from "../respec/RespecAnswers.tsx";
import { RESPEC } from "../respec/respec.ts";
import { ProseChange } from "./ProseChange.tsx";

const PROSE_LENGTH = 60;

interface Form {
  game: Game;
  fields: Fields;
  sheet: Sheet | undefined;
}

function useForm(application: Application): Form | undefined {
  const game = useGameOf(application);
  const sheet = useCharacter(application.character_id).data?.sheet;
  const fields = game && fieldsOf(game, application);
  return game && fields && { game, fields, sheet };
}

function plainText(value: Value): string {
  if (Array.isArray(value)) return value.map(plainText).join(", ");
  if (!isValues(value)) return String(value);
  return Object.values(
    mapEntries(value, (part, name) => `${humanize(name)} ${plainText(part)}`),
  ).join(", ");
}

/** One revision's data. Answers to questions that the rules have since dropped follow as plain text. */
export function Answers({
  application,
  data,
}: {
  application: Application;
  data: Values;
}): ReactElement {
  const form = useForm(application);
  const game = useGameOf(application);
  if (game && application.source === RESPEC) {
    return <RespecAnswers game={game} application={application} data={data as RespecData} />;
  }
  const dropped = Object.entries(data).filter(([name]) => !form?.fields[name]);
  return (
    <>
      {form && <ValuesView {...form} values={normalizeFields(form.fields, data)} />}
      {dropped.length > 0 && (
        <Facts
          facts={Object.fromEntries(
            dropped.map(([name, value]) => [humanize(name), plainText(value)]),
          )}
        />
      )}
    </>
  );
}

function isProse({ before, after }: FieldChange): boolean {
  return [before, after].some((value) => String(value).length > PROSE_LENGTH);
}

function EarlierRespec(props: { application: Application; number: number }): ReactElement {
  const { application, number } = props;
  const data = application.revisions.find((revision) => revision.number === number)?.data;
  return (
    <>
      <Typography variant="subtitle2" component="p">
        Revision {number} asked for
      </Typography>
      {data && <Answers application={application} data={data} />}
    </>
  );
}

/** What a revision changed in the one before it. */
export function Differences({
  application,
  number,
}: {
  application: Application;
  number: number;
}): ReactElement | null {
  const form = useForm(application);
  if (application.source === RESPEC)
    return <EarlierRespec application={application} number={number - 1} />;
  if (!form) return null;
  const [before, after] = [number - 1, number].map((wanted) =>
    normalizeFields(
      form.fields,
      application.revisions.find((revision) => revision.number === wanted)?.data,
    ),
  );
  const changes = diffValues(form.game, form.fields, before, after, form.sheet);
  if (changes.length === 0) {
    return <Typography variant="body2">Nothing differs from revision {number - 1}.</Typography>;
  }
  const about = {
    resource: "applications",
    record_id: application.id,
    subject: `Revision ${number - 1} to ${number}`,
  };
  const short = changes.filter((change) => !isProse(change));
  return (
    <>
      {short.length > 0 && (
        <ChangesTable changes={short.map((change) => ({ ...change, ...about }))} />
      )}
      {changes.filter(isProse).map(({ path, label, before, after }) => (
        <ProseChange
          key={path}
          label={label}
          before={String(before ?? "")}
          after={String(after ?? "")}
        />
      ))}
    </>
  );
}
