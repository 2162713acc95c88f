import { Box, TextField, Typography } from "@mui/material";
import { type ReactElement, useDeferredValue } from "react";
import { hasMarkdown, Markdown } from "../kit/Markdown.tsx";
import { type FieldProps, useField } from "./use-field.tsx";

/** Long text, with a preview once there is formatting in it. */
export function MarkdownInput(props: FieldProps): ReactElement {
  const { value, setValue, frame } = useField<string>(props);
  const text = useDeferredValue(value ?? "");
  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 0.5 }}>
      <TextField
        {...frame}
        name={props.path}
        multiline
        minRows={3}
        placeholder="You can use **bold**, *italics*, - lists and [links](https://...)"
        value={value ?? ""}
        onChange={({ target }) => setValue(target.value)}
      />
      {hasMarkdown(text) && (
        <Box component="details" sx={{ px: 1.75, typography: "body2" }}>
          <Typography component="summary" variant="caption" sx={{ cursor: "pointer", py: 0.5 }}>
            See how it will look
          </Typography>
          <Markdown text={text} />
        </Box>
      )}
    </Box>
  );
}
