import { Box, Chip, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import {
  asList,
  boundsOf,
  describeValue,
  type Field,
  type Fields,
  type Game,
  labelOf,
  member,
  noteOn,
  type Sheet,
  type Value,
  visibilityOf,
} from "../../server/engine/index.ts";
import { Dots, Markdown } from "../kit/index.ts";
import { Labelled } from "./Labelled.tsx";
import { MapView } from "./MapView.tsx";
import { PrivateMark } from "./PrivateMark.tsx";
import { partsOfRecord, shownFields } from "./shown-fields.ts";
import { TrackView } from "./TrackView.tsx";

const MOST_DOTS = 20;
/** Text of more letters than this takes a whole row. */
const LONGEST_FACT = 24;

interface Source {
  game: Game;
  /** The sheet that an `entry` picks from. */
  sheet?: Sheet;
}

interface ValueProps extends Source {
  field: Field;
  label: string;
  value: Value;
  trackSize?: number;
}

function withNote({ game, sheet }: Source, field: Field, value: Value): string {
  const note = noteOn(game, field, value);
  return describeValue(game, field, value, sheet) + (note ? ` ${note}` : "");
}

function Faint({ children }: { children: string }): ReactElement {
  return (
    <Typography variant="body2" sx={{ color: "text.secondary" }}>
      {children}
    </Typography>
  );
}

const CARD = {
  display: "grid",
  alignContent: "start",
  gap: 1,
  px: 1.5,
  py: 1,
  border: 1,
  borderColor: "divider",
  borderRadius: 1.25,
  breakInside: "avoid",
};
const FOLD = { color: "text.secondary", cursor: "pointer" };
const ONE_LINE = { display: "flex", alignItems: "center", justifyContent: "space-between" };

function RecordCard({
  game,
  sheet,
  field,
  value,
}: ValueProps & { field: { type: "record" } }): ReactElement {
  const { rest, folded } = partsOfRecord(field, value);
  // Dots or a choice speak for themselves beside a title, as "Haven ●●○" does on paper.
  const [name = "", part] =
    (field.title && rest.length === 1 && folded.length === 0 && rest[0]) || [];
  const beside = part?.type === "choice" || (part?.type === "number" && part.display === "dots");
  const draw = (parts: [string, Field][]): ReactElement => (
    <ValuesView game={game} sheet={sheet} fields={Object.fromEntries(parts)} values={value} dense />
  );
  return (
    <Box sx={{ ...CARD, ...(beside && ONE_LINE) }}>
      {field.title && (
        <Typography variant="subtitle2" sx={{ whiteSpace: "pre-wrap", minWidth: 0 }}>
          {describeValue(game, field, value)}
          <PrivateMark visibility={visibilityOf(field, value)} />
        </Typography>
      )}
      {beside && (
        <Box sx={{ flexShrink: 0, color: "text.secondary" }}>
          <FieldValue
            game={game}
            field={part}
            label={labelOf(part, name)}
            value={member(value, name)}
          />
        </Box>
      )}
      {!beside && rest.length > 0 && draw(rest)}
      {folded.length > 0 && (
        <details>
          <Typography component="summary" variant="caption" sx={FOLD}>
            Private details
          </Typography>
          {draw(folded)}
        </details>
      )}
    </Box>
  );
}

function ListValue({
  field,
  value,
  ...source
}: ValueProps & { field: { type: "list" } }): ReactElement {
  const entries = [...asList(value).entries()];
  if (entries.length === 0) return <Faint>None</Faint>;
  if (field.of.type === "choice" || field.of.type === "entry") {
    return (
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 0.75 }}>
        {entries.map(([position, entry]) => (
          <Chip key={position} variant="outlined" label={withNote(source, field.of, entry)} />
        ))}
      </Box>
    );
  }
  const isLarge = field.of.type === "record" && Object.keys(field.of.fields).length > 3;
  const width = `min(${isLarge ? 360 : 220}px, 100%)`;
  return (
    <Box
      sx={{
        display: "grid",
        gap: 1,
        gridTemplateColumns: `repeat(auto-fit, minmax(${width}, 1fr))`,
      }}
    >
      {entries.map(([position, entry]) => (
        <FieldValue key={position} {...source} field={field.of} value={entry} />
      ))}
    </Box>
  );
}

function FieldValue(props: ValueProps): ReactElement {
  const { game, sheet, field, label, value, trackSize } = props;
  if (value === undefined) return <Faint>—</Faint>;
  if (field.type === "list") return <ListValue {...props} field={field} />;
  if (field.type === "record") return <RecordCard {...props} field={field} />;
  if (field.type === "map") {
    return (
      <MapView game={game} field={field} value={value}>
        {(entry, row) => (
          <FieldValue game={game} sheet={sheet} field={field.of} label={row} value={entry} />
        )}
      </MapView>
    );
  }
  if (field.type === "track" && trackSize !== undefined) {
    return <TrackView game={game} label={label} field={field} value={value} size={trackSize} />;
  }
  if (field.type === "number" && field.display === "dots" && boundsOf(field).max <= MOST_DOTS) {
    return <Dots label={label} value={Number(value)} max={boundsOf(field).max} />;
  }
  if (field.type === "text" && field.paragraph) {
    return (
      <Box sx={{ typography: "body2" }}>
        <Markdown text={String(value)} />
      </Box>
    );
  }
  return (
    <Typography
      variant="body2"
      sx={{ whiteSpace: "pre-wrap", fontWeight: isProse(field, value) ? 400 : 600 }}
    >
      {withNote(props, field, value)}
    </Typography>
  );
}

function isProse(field: Field, value: Value): boolean {
  return field.type === "text" && (field.paragraph === true || String(value).length > LONGEST_FACT);
}

function needsRow(field: Field, value: Value): boolean {
  if (field.type === "list") return asList(value).length > 0;
  return isProse(field, value) || ["map", "record", "track"].includes(field.type);
}

interface Props extends Source {
  fields: Fields;
  values: Value;
  /** Without its size, a track is a plain number. */
  trackSizes?: Record<string, number>;
  /** The heading above, which a field's label then does not repeat. */
  heading?: string;
  dense?: boolean;
  /** More cells, such as `FigureView`s. */
  children?: ReactNode;
}

/** Values of any game's fields, read-only: a sheet's section, an application, a stat block. */
export function ValuesView(props: Props): ReactElement {
  const { game, sheet, fields, values, trackSizes, heading, dense } = props;
  const gridTemplateColumns = `repeat(auto-fill, minmax(${dense ? 88 : 120}px, 1fr))`;
  return (
    <Box
      sx={{
        display: "grid",
        gap: dense ? 1 : 2,
        gridTemplateColumns,
        gridAutoFlow: "dense",
        minWidth: 0,
      }}
    >
      {shownFields(fields, values, trackSizes).map(([name, field]) => {
        const label = labelOf(field, name);
        const isRepeat = label === heading && !field.visibility;
        return (
          <Labelled
            key={name}
            label={isRepeat ? undefined : label}
            visibility={field.visibility}
            wide={isRepeat || needsRow(field, member(values, name))}
          >
            <FieldValue
              {...{ game, sheet, field, label }}
              value={member(values, name)}
              trackSize={trackSizes?.[name]}
            />
          </Labelled>
        );
      })}
      {props.children}
    </Box>
  );
}
