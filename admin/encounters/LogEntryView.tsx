import ExpandMore from "@mui/icons-material/ExpandMore";
import VisibilityOffOutlined from "@mui/icons-material/VisibilityOffOutlined";
import { Box, Typography } from "@mui/material";
import { Fragment, memo, type ReactElement } from "react";
import { equationOf, type Segment, tellingFigures } from "../../server/engine/encounters/index.ts";
import type { ShownResult } from "../../server/engine/index.ts";
import type { EncounterLogEntry } from "../../server/features/encounters/api.ts";
import { CopyButton, RelativeTime, RuleLink, StatusChip } from "../kit/index.ts";
import { Dice } from "../sheet/Dice.tsx";

const QUIET_KINDS = ["turn", "round", "roster", "order", "acknowledgement"];
const ROW = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 };
const SUMMARY = {
  display: "flex",
  alignItems: "flex-start",
  gap: 1,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  cursor: "pointer",
  "&:hover": { bgcolor: "action.hover" },
};

function Piece({ segment }: { segment: Segment }): ReactElement {
  const Tag = segment.style === "plain" ? "span" : "b";
  return (
    <Tag>
      {segment.text}
      {segment.private && segment.style !== "plain" && (
        <VisibilityOffOutlined
          titleAccess="Hidden from other players"
          sx={{ ml: 0.5, fontSize: 15, verticalAlign: "-2px", color: "text.secondary" }}
        />
      )}
    </Tag>
  );
}

function Arithmetic({ check }: { check: ShownResult }): ReactElement {
  const shown = tellingFigures(check);
  const withheld = check.figures.filter((figure) => figure.hidden && !shown.includes(figure));
  return (
    <Box sx={{ display: "grid", gap: 1 }}>
      <Box sx={{ ...ROW, columnGap: 3 }}>
        {check.dice.map((group) => (
          <Dice key={group.id} group={group} />
        ))}
        <RuleLink rule={`checks.${check.check}`} label={check.label} />
      </Box>
      <Box
        component="dl"
        sx={{
          display: "grid",
          gridTemplateColumns: "auto 1fr",
          columnGap: 1.5,
          rowGap: 0.5,
          m: 0,
          typography: "body2",
        }}
      >
        {shown.map((figure) => (
          <Fragment key={figure.id}>
            <Box component="dt" sx={{ color: "text.secondary" }}>
              {figure.label}
            </Box>
            <Box component="dd" sx={{ m: 0, fontVariantNumeric: "tabular-nums" }}>
              {equationOf(figure)}
            </Box>
          </Fragment>
        ))}
      </Box>
      {withheld.length > 0 && (
        <Typography variant="caption" sx={{ color: "text.secondary" }}>
          Worked out from numbers that are hidden from you:{" "}
          {withheld.map(({ label }) => label).join(", ")}.
        </Typography>
      )}
    </Box>
  );
}

/** A sentence that opens into its arithmetic. */
export const LogEntryView = memo(function LogEntryView({
  entry,
}: {
  entry: EncounterLogEntry;
}): ReactElement {
  const { sentence, checks, dice, seal, voided, kind } = entry;
  const isQuiet = voided || QUIET_KINDS.includes(kind);
  return (
    <Box
      component="details"
      sx={{
        borderTop: 1,
        borderColor: "divider",
        "&[open] .chevron": { transform: "rotate(180deg)" },
      }}
    >
      <Box component="summary" sx={SUMMARY}>
        <Typography
          component="span"
          variant={isQuiet ? "body2" : "body1"}
          sx={{
            flex: 1,
            minWidth: 0,
            overflowWrap: "anywhere",
            color: isQuiet ? "text.secondary" : "text.primary",
            textDecoration: voided ? "line-through" : undefined,
            ...(kind === "narration" && { fontStyle: "italic", whiteSpace: "pre-line" }),
          }}
        >
          {sentence.map((segment, position) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a sentence is never reordered
            <Piece key={position} segment={segment} />
          ))}
        </Typography>
        {voided && <StatusChip label="Voided" tone="warning" />}
        <ExpandMore
          className="chevron"
          sx={{ fontSize: 20, color: checks.length > 0 || seal ? "primary.main" : "divider" }}
        />
      </Box>
      <Box sx={{ display: "grid", gap: 1.5, px: SUMMARY.px, pt: 0.5, pb: 1.5 }}>
        {checks.map((check, position) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an entry's checks never change
          <Arithmetic key={position} check={check} />
        ))}
        {seal && (
          <Typography variant="body2" sx={{ overflowWrap: "anywhere" }}>
            Seal: <code>{seal}</code>
          </Typography>
        )}
        <Box sx={{ ...ROW, justifyContent: "space-between" }}>
          <Typography variant="caption" sx={{ color: "text.secondary" }}>
            {entry.user_name}
            {entry.as_manager && ", as manager"} · <RelativeTime at={entry.created_at} />
            {dice.length > 0 && ` · die ${dice.map(({ number }) => `#${number}`).join(", ")}`}
          </Typography>
          <CopyButton text={entry.discord_text} label="Copy for Discord" />
        </Box>
      </Box>
    </Box>
  );
});
