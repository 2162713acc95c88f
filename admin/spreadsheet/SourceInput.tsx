import UploadFileOutlined from "@mui/icons-material/UploadFileOutlined";
import { Box, Button, Chip, TextField } from "@mui/material";
import { type ChangeEvent, type ReactElement, type ReactNode, useRef } from "react";
import { XLSX_TYPE } from "../../server/spreadsheet/api.ts";

const ENDINGS = [".xlsx", ".csv", ".tsv", ".txt"];

/** Pasted text, or a file whose bytes go to the server as they are. */
export type Source = string | File;

interface Props {
  value: Source;
  onChange: (source: Source) => void;
  /** Endings beyond those of spreadsheets. */
  alsoAccept?: string[];
  /** Beside the button that chooses a file. */
  children?: ReactNode;
}

export function SourceInput({ value, onChange, alsoAccept = [], children }: Props): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);

  async function choose({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    if (!file) return;
    // A copy, so that what is imported is what was previewed, even if the file is saved again.
    const type = /\.xlsx$/i.test(file.name) ? XLSX_TYPE : "text/csv";
    onChange(new File([await file.arrayBuffer()], file.name, { type }));
    target.value = "";
  }

  return (
    <Box sx={{ display: "grid", gap: 1.5 }}>
      <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}>
        <Button
          variant="outlined"
          startIcon={<UploadFileOutlined />}
          onClick={() => chooser.current?.click()}
        >
          Choose a file
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          accept={[...ENDINGS, ...alsoAccept].join()}
          onChange={choose}
        />
        {children}
        {value instanceof File && <Chip label={value.name} onDelete={() => onChange("")} />}
      </Box>
      {typeof value === "string" && (
        <TextField
          multiline
          rows={7}
          label="Or paste the cells, with their headings"
          value={value}
          onChange={(event) => onChange(event.target.value)}
          slotProps={{ htmlInput: { wrap: "off", spellCheck: false, style: { overflow: "auto" } } }}
        />
      )}
    </Box>
  );
}
