import { Box, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { describeValue, type Game, rowsOf, type Value } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { CardGrid } from "../kit/index.ts";
import { Group } from "../schema-form/Group.tsx";
import { SchemaFields } from "../schema-form/index.ts";
import type { FormRules } from "./form-rules.ts";

/** The ids of a table's rows, under what one of its columns says of each. */
function rowsBy(game: Game, table: string, column: string): Map<string, string[]> {
  const field = game.tables.find(({ id }) => id === table)?.columns?.[column];
  const groups = new Map<string, string[]>();
  for (const row of rowsOf(game, table).filter(({ retired }) => !retired)) {
    const heading = describeValue(game, field ?? { type: "text" }, row[column] as Value);
    groups.set(heading, [...(groups.get(heading) ?? []), row.id]);
  }
  return groups;
}

interface Props {
  schema: FormSchema;
  path: string;
  groups: Map<string, string[]>;
}

function GroupedMap({ schema, path, groups }: Props): ReactElement {
  return (
    <Group schema={schema} path={path} label={schema.title ?? path} required={false}>
      <CardGrid min={230}>
        {[...groups].map(([heading, ids]) => (
          <Box key={heading}>
            <Typography variant="overline" sx={{ color: "text.secondary" }}>
              {heading}
            </Typography>
            <SchemaFields path={path} only={ids} />
          </Box>
        ))}
      </CardGrid>
    </Group>
  );
}

/** Each map that declares `group_by`, drawn in columns. */
export function groupedMaps(
  { game, fields }: FormRules,
  form: FormSchema,
): Record<string, ReactNode> {
  const drawn: Record<string, ReactNode> = {};
  for (const [name, field] of Object.entries(fields)) {
    const schema = form.properties?.[name];
    if (field.type !== "map" || !field.group_by || !schema) continue;
    const groups = rowsBy(game, field.table, field.group_by);
    drawn[name] = <GroupedMap schema={schema} path={name} groups={groups} />;
  }
  return drawn;
}
