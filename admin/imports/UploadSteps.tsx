import { Box, Button, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { SectionCard } from "../kit/index.ts";
import { ChangesByRecord, FileFaults, Refusal, type Upload } from "../spreadsheet/index.ts";

export const STEPS = {
  display: "grid",
  gridTemplateColumns: "minmax(0, 1fr)",
  gap: 2,
  maxWidth: 960,
};

interface Props {
  upload: Upload;
  subtitle: string;
  advice: string;
  /** The file's input, and any others. */
  children: ReactNode;
  /** False while one of those others is empty. */
  isFilledIn?: boolean;
  /** Stands above the preview. */
  notice?: ReactNode;
  /** Of the button that makes it happen. */
  label: string;
}

/** A card for the file, and one for its preview. */
export function UploadSteps({ upload, isFilledIn = true, ...props }: Props): ReactElement {
  const { source, preview, commit } = upload;
  return (
    <>
      <SectionCard title="The file" subtitle={props.subtitle}>
        <Box sx={STEPS}>
          <Typography variant="body2" sx={{ color: "text.secondary" }}>
            {props.advice}
          </Typography>
          {props.children}
          <FileFaults upload={upload} error={preview.error} />
          <Button
            variant={preview.data ? "outlined" : "contained"}
            disabled={source === "" || !isFilledIn}
            loading={preview.isPending}
            onClick={() => {
              commit.reset();
              preview.mutate();
            }}
            sx={{ justifySelf: "end" }}
          >
            Preview
          </Button>
        </Box>
      </SectionCard>
      {preview.data && (
        <SectionCard title="Preview" subtitle="Nothing has changed yet. This is what will:">
          <Box sx={STEPS}>
            {props.notice}
            <ChangesByRecord changes={preview.data} />
            <Refusal error={commit.error} />
            <Button
              variant="contained"
              disabled={!isFilledIn}
              loading={commit.isPending}
              onClick={() => commit.mutate()}
              sx={{ justifySelf: "end" }}
            >
              {props.label}
            </Button>
          </Box>
        </SectionCard>
      )}
    </>
  );
}
