import Add from "@mui/icons-material/Add";
import DeleteOutlined from "@mui/icons-material/DeleteOutlined";
import { Box, Button, Card, IconButton } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import { Group } from "./Group.tsx";
import type { FieldProps } from "./use-field.tsx";
import { defaultsOf, joinPath } from "./values.ts";

interface Props extends FieldProps {
  renderRecord: (path: string) => ReactNode;
}

/** A list of records, each in its own box. */
export function RecordsInput({ renderRecord, ...props }: Props): ReactElement {
  const { schema, path, label } = props;
  const { fields, append, remove } = useFieldArray({ name: path, keyName: "rowKey" });
  return (
    <Group {...props}>
      {fields.map(({ rowKey }, index) => (
        <Card key={rowKey} sx={{ display: "flex", alignItems: "flex-start", gap: 1, p: 2, pr: 1 }}>
          <Box sx={{ flex: 1, minWidth: 0 }}>{renderRecord(joinPath(path, index))}</Box>
          <IconButton
            aria-label={`Remove entry ${index + 1} from ${label}`}
            onClick={() => remove(index)}
          >
            <DeleteOutlined fontSize="small" />
          </IconButton>
        </Card>
      ))}
      {fields.length < (schema.maxItems ?? Infinity) && (
        <Button
          startIcon={<Add />}
          onClick={() => append(defaultsOf(schema.items ?? {}))}
          sx={{ justifySelf: "start" }}
        >
          Add to {label}
        </Button>
      )}
    </Group>
  );
}
