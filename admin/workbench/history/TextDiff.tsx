// biome-ignore-all lint/suspicious/noArrayIndexKey: lines repeat, and never move
import { alpha, Box, type SxProps, type Theme, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { FileDiff } from "../../../server/features/workbench/api.ts";
import { StatusChip } from "../../kit/index.ts";
import { MONOSPACE } from "../wording.ts";

const LINES: SxProps<Theme> = ({ palette }) => ({
  fontFamily: MONOSPACE,
  fontSize: 12.5,
  lineHeight: 1.6,
  py: 0.5,
  "& > *": {
    display: "block",
    px: 2,
    whiteSpace: "pre-wrap",
    overflowWrap: "anywhere",
    textDecoration: "none",
  },
  "& small": { color: "text.secondary" },
  "& ins": { bgcolor: alpha(palette.success.main, 0.14) },
  "& del": { bgcolor: alpha(palette.error.main, 0.12) },
});

function lineOf(line: string, index: number): ReactElement {
  if (line.startsWith("+")) return <ins key={index}>{line}</ins>;
  return line.startsWith("-") ? (
    <del key={index}>−{line.slice(1)}</del>
  ) : (
    <span key={index}>{line}</span>
  );
}

export function Hunks({ hunks }: Pick<FileDiff, "hunks">): ReactElement[] {
  return hunks.map(({ line, lines }) => (
    <Box key={line} sx={LINES}>
      <small>Line {line}</small>
      {lines.filter((text) => !text.startsWith("\\")).map(lineOf)}
    </Box>
  ));
}

export function TextDiff({ files }: { files: FileDiff[] }): ReactElement[] {
  return files.map(({ path, kind, hunks }) => (
    <Box key={path} sx={{ borderTop: 1, borderColor: "divider", pb: 1 }}>
      <Typography variant="subtitle2" sx={{ px: 2, py: 1, bgcolor: "action.hover" }}>
        {path} {kind !== "changed" && <StatusChip status={kind} />}
      </Typography>
      <Hunks hunks={hunks} />
    </Box>
  ));
}
