import { Box, Card, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import {
  currencyVisibility,
  type DerivedFigure,
  derivedVisibility,
  type Field,
  type Fields,
  sheetFields,
} from "../../server/engine/index.ts";
import type { SheetFigures } from "../../server/features/characters/api.ts";
import { Loaded, RuleLink, useApi } from "../kit/index.ts";
import { FigureView, shownFields, ValuesView } from "../sheet/index.ts";
import type { TabProps } from "./tab-props.ts";

const UNSECTIONED = "Details";

interface Part {
  fields: Fields;
  figures: DerivedFigure[];
}

/** The sections in the order that the game first names them, without those that would be empty. */
function partsOf(
  { game, character }: TabProps,
  { figures, track_sizes }: SheetFigures,
): [string, Part][] {
  const parts = new Map<string, Part>();
  function part(section = UNSECTIONED): Part {
    const found = parts.get(section) ?? { fields: {}, figures: [] };
    parts.set(section, found);
    return found;
  }
  for (const [id, field] of shownFields(sheetFields(game), character.sheet, track_sizes)) {
    if (id !== "name") part(field.section).fields[id] = field;
  }
  for (const figure of figures) {
    part(game.derived.find(({ id }) => id === figure.id)?.section).figures.push(figure);
  }
  return [...parts];
}

/** Where a section is explained: at the table that its first field draws on, if it has one. */
function ruleOf({ game }: TabProps, { fields, figures }: Part): string {
  if (game.group) return `group_sheets.${game.group.id}`;
  const [id, field] = Object.entries(fields)[0] ?? [];
  const content = field?.type === "list" ? field.of : field;
  if (content && "table" in content && game.rows[content.table]) return `tables.${content.table}`;
  return figures[0] ? `derived.${figures[0].id}` : `sheet.${id}`;
}

function Section({
  heading,
  rule,
  wide,
  children,
}: {
  heading: string;
  rule: string;
  wide?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <Box sx={{ pb: 2, breakInside: "avoid", columnSpan: wide ? "all" : undefined }}>
      <Card component="section" sx={{ p: 2, borderTop: 3, borderTopColor: "primary.main" }}>
        <Box sx={{ float: "right", mt: -1, mr: -1 }}>
          <RuleLink rule={rule} label={heading} />
        </Box>
        <Typography
          component="h2"
          variant="overline"
          sx={{
            display: "block",
            mb: 1.5,
            lineHeight: 1.4,
            fontWeight: 750,
            letterSpacing: "0.12em",
            color: "primary.main",
          }}
        >
          {heading}
        </Typography>
        {children}
      </Card>
    </Box>
  );
}

function Balances({ game, character: { balances } }: TabProps): ReactElement[] {
  return game.currencies
    .filter(({ id, retired }) => (retired ? balances[id] : id in balances))
    .map(({ id, label }) => (
      <FigureView
        key={id}
        figure={{ id, label, value: balances[id], text: String(balances[id]), terms: [] }}
        visibility={currencyVisibility(game, id)}
      />
    ));
}

const COLUMNS = { columns: "380px 2", columnGap: 2, "@media print": { columns: 2, zoom: 0.8 } };

/** Any game's sheet, from its fields, derived values and sections. */
export function Sheet(props: TabProps): ReactElement {
  const { game, character } = props;
  const isWide = (field: Field): boolean => field.type === "map" && field.group_by !== undefined;
  function draw(figures: SheetFigures): ReactNode[] {
    return partsOf(props, figures).map(([heading, part], position) => (
      <Section
        key={heading}
        heading={heading}
        rule={ruleOf(props, part)}
        wide={position === 0 || Object.values(part.fields).some(isWide)}
      >
        <ValuesView
          game={game}
          fields={part.fields}
          values={character.sheet}
          trackSizes={figures.track_sizes}
          heading={heading}
        >
          {position === 0 && <Balances {...props} />}
          {part.figures.map((figure) => (
            <FigureView
              key={figure.id}
              figure={figure}
              visibility={derivedVisibility(game, figure.id)}
            />
          ))}
        </ValuesView>
      </Section>
    ));
  }
  return (
    <Loaded query={useApi("/characters/{id}/figures", { id: character.id })}>
      {(figures) => <Box sx={COLUMNS}>{draw(figures)}</Box>}
    </Loaded>
  );
}
