import { Box } from "@mui/material";
import { type ComponentType, memo, type ReactElement, type ReactNode } from "react";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { humanize } from "../kit/StatusChip.tsx";
import { CheckboxInput, ChoiceInput, DotsInput, ReferenceInput } from "./choice-inputs.tsx";
import { DicePicker } from "./DicePicker.tsx";
import { useFormSetup } from "./form-context.ts";
import { Group } from "./Group.tsx";
import { MarkdownInput } from "./MarkdownInput.tsx";
import { RecordsInput } from "./RecordsInput.tsx";
import { DateTimeInput, DayInput, LinesInput, NumberInput, TextInput } from "./text-inputs.tsx";
import type { FieldProps } from "./use-field.tsx";
import { joinPath, schemaAt } from "./values.ts";

function ObjectInput(props: FieldProps): ReactElement {
  return (
    <Group {...props}>
      <SchemaFields path={props.path} />
    </Group>
  );
}

function ListInput(props: FieldProps): ReactElement {
  return <RecordsInput {...props} renderRecord={(path) => <SchemaFields path={path} />} />;
}

/** The one mapping from a schema to an input. */
function inputFor(schema: FormSchema): ComponentType<FieldProps> {
  const { type, items, "x-widget": widget } = schema;
  if (schema["x-resource"] || items?.["x-resource"]) return ReferenceInput;
  if (schema["x-dice"]) return DicePicker;
  if (schema.enum || items?.enum) return ChoiceInput;
  if (type === "array") return items?.properties ? ListInput : LinesInput;
  if (type === "object") return ObjectInput;
  if (type === "boolean") return CheckboxInput;
  if (schema.contentMediaType === "text/markdown") return MarkdownInput;
  if (widget === "dots") return DotsInput;
  if (widget === "day") return DayInput;
  if (widget === "datetime") return DateTimeInput;
  return type === "integer" || type === "number" ? NumberInput : TextInput;
}

const DOTS_WIDTH = 240;

/** The least width of a field that can share its row, in pixels. */
function widthOf(schema: FormSchema): number | undefined {
  const input = inputFor(schema);
  if (input === NumberInput) return schema.description ? 200 : 130;
  if (input === DotsInput) return DOTS_WIDTH;
  return input === ChoiceInput && !schema.items ? 200 : undefined;
}

export function isDrawn(schema: FormSchema): boolean {
  return (
    schema["x-widget"] !== "hidden" && (schema.type !== "object" || Boolean(schema.properties))
  );
}

/** The input for one dotted path of the form's schema. */
export const SchemaField = memo(function SchemaField({ path }: { path: string }): ReactNode {
  const setup = useFormSetup();
  if (setup.replace && path in setup.replace) return setup.replace[path];
  const schema = schemaAt(setup.schema, path);
  if (!schema || !isDrawn(schema)) return null;

  const keys = path.split(".");
  const key = keys.pop() ?? "";
  const required = schemaAt(setup.schema, keys.join("."))?.required?.includes(key) ?? false;
  const Input = inputFor(schema);
  return (
    <Input schema={schema} path={path} label={schema.title ?? humanize(key)} required={required} />
  );
});

interface Run {
  keys: string[];
  width: number | undefined;
}

/** Neighbouring short fields share a grid, which is what makes a map of stats compact. */
function intoRuns(fields: [string, FormSchema][]): Run[] {
  const runs: Run[] = [];
  for (const [key, schema] of fields) {
    const width = widthOf(schema);
    const last = runs.at(-1);
    if (width && last?.width) {
      last.keys.push(key);
      last.width = Math.max(last.width, width);
    } else runs.push({ keys: [key], width });
  }
  return runs;
}

interface FieldsProps {
  /** The object whose fields are drawn: the whole form, unless given. */
  path?: string;
  only?: string[];
  omit?: string[];
}

export function SchemaFields({ path = "", only, omit = [] }: FieldsProps): ReactElement {
  const properties = schemaAt(useFormSetup().schema, path)?.properties ?? {};
  const fields = Object.entries(properties).filter(
    ([key, schema]) => isDrawn(schema) && (only?.includes(key) ?? true) && !omit.includes(key),
  );
  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2.25 }}>
      {intoRuns(fields).map(({ keys, width }) => (
        <Box
          key={keys[0]}
          sx={{
            display: "grid",
            columnGap: 2,
            rowGap: width === DOTS_WIDTH ? 0.5 : 2,
            gridTemplateColumns: width
              ? `repeat(auto-fit, minmax(min(${width}px, 100%), 1fr))`
              : "minmax(0, 1fr)",
            "&:empty": { display: "none" },
          }}
        >
          {keys.map((key) => (
            <SchemaField key={key} path={joinPath(path, key)} />
          ))}
        </Box>
      ))}
    </Box>
  );
}
