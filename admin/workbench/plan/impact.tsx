// biome-ignore-all lint/suspicious/noArrayIndexKey: lines may repeat, and never move
import { Box, Link, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link as RouterLink } from "react-router-dom";
import type {
  Diagnostic,
  Excerpt,
  Finding,
  MovedSheet,
} from "../../../server/features/workbench/api.ts";
import { SectionCard, StatusChip } from "../../kit/index.ts";
import { AndMore } from "../history/ChangeList.tsx";

const LIST = {
  m: 0,
  p: 0,
  maxHeight: 420,
  overflowY: "auto",
  "& > li": {
    display: "flex",
    alignItems: "baseline",
    gap: 1.5,
    py: 1,
    borderTop: 1,
    borderColor: "divider",
  },
};

export function Findings({
  title,
  subtitle,
  findings,
}: {
  title: string;
  subtitle?: string;
  findings: Excerpt<Finding>;
}): ReactElement | null {
  if (findings.total === 0) return null;
  return (
    <SectionCard title={title} subtitle={subtitle}>
      <Box component="ul" sx={LIST}>
        {findings.items.map(({ verdict, message, resource, record_id }, index) => (
          <Typography component="li" variant="body2" key={index}>
            {verdict === "veto" ? (
              <StatusChip label="Refused" tone="error" />
            ) : (
              <StatusChip label="Flagged" tone="warning" />
            )}
            <Box component="span" sx={{ flex: 1, minWidth: 0 }}>
              {message}
            </Box>
            {record_id && (
              <Link component={RouterLink} to={`/${resource}/${record_id}/show`}>
                Open
              </Link>
            )}
          </Typography>
        ))}
      </Box>
      <AndMore list={findings} />
    </SectionCard>
  );
}

export function MovedSheets({
  title,
  sheets,
}: {
  title: string;
  sheets: Excerpt<MovedSheet>;
}): ReactElement | null {
  if (sheets.total === 0) return null;
  return (
    <SectionCard title={title}>
      <Box component="ul" sx={LIST}>
        {sheets.items.map(({ character_id, name, values }) => (
          <Typography component="li" variant="body2" key={character_id}>
            <Link
              component={RouterLink}
              to={`/characters/${character_id}/show`}
              sx={{ flex: "0 0 min(200px, 35%)", minWidth: 0 }}
            >
              {name}
            </Link>
            <Box sx={{ display: "flex", flexWrap: "wrap", columnGap: 3 }}>
              {values.length === 0 && "The details are shown in the staff view."}
              {values.map(({ label, before, after }, index) => (
                <span key={index}>
                  {label}: {before}
                  {before !== null && after !== null && " to "}
                  <strong>{after}</strong>
                </span>
              ))}
            </Box>
          </Typography>
        ))}
      </Box>
      <AndMore list={sheets} />
    </SectionCard>
  );
}

export function FailingExamples({ examples }: { examples: Diagnostic[] }): ReactElement | null {
  if (examples.length === 0) return null;
  return (
    <SectionCard
      title="Examples that fail"
      subtitle="They do not stop a publication. If the change is meant, update them in examples.yaml."
    >
      <Box component="ul" sx={{ ...LIST, maxHeight: "none" }}>
        {examples.map(({ file, line, message }, index) => (
          <Typography
            component="li"
            variant="body2"
            key={index}
            sx={{ flexWrap: "wrap", justifyContent: "space-between", "&&": { rowGap: 0 } }}
          >
            <span>{message}</span>
            <Box component="span" sx={{ color: "text.secondary" }}>
              {file}, line {line}
            </Box>
          </Typography>
        ))}
      </Box>
    </SectionCard>
  );
}
