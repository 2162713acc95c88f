import { Box, Link as MuiLink, Typography } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import type { CharacterChange } from "../../server/features/characters/api.ts";
import { CORRECTION_KINDS } from "../../server/features/comments/api.ts";
import type { Change } from "../../server/runtime/api.ts";
import { Loaded, Modal, RelativeTime, StatusChip, useRecord } from "../kit/index.ts";
import { CorrectionTalk, TalkButton } from "./CorrectionTalk.tsx";
import { ReverseButton } from "./ReverseButton.tsx";
import { RollView } from "./RollView.tsx";

/** A longer list, such as a whole new sheet, starts folded. */
const MOST_OPEN_LINES = 6;

const LINES = {
  m: 0,
  display: "grid",
  gridTemplateColumns: "min(170px, 40%) minmax(0, 1fr)",
  columnGap: 1.5,
  typography: "body2",
};

function Line({ label, before, after }: Change): ReactElement {
  const isBoth = before !== null && after !== null;
  return (
    <>
      <Box component="dt" sx={{ color: "text.secondary" }}>
        {label}
      </Box>
      <Box component="dd" sx={{ m: 0, whiteSpace: "pre-wrap" }}>
        {before !== null && (isBoth ? `${before} → ` : <del>{before}</del>)}
        <b>{after}</b>
      </Box>
    </>
  );
}

function Lines({ changes }: { changes: Change[] }): ReactElement {
  const lines = (
    <Box component="dl" sx={LINES}>
      {[...changes.entries()].map(([position, line]) => (
        <Line key={position} {...line} />
      ))}
    </Box>
  );
  if (changes.length <= MOST_OPEN_LINES) return lines;
  return (
    <details>
      <Typography
        component="summary"
        variant="body2"
        sx={{ cursor: "pointer", color: "text.secondary" }}
      >
        {changes.length} values
      </Typography>
      {lines}
    </details>
  );
}

/** The other half of a reversed pair. */
function Counterpart({ change }: { change: CharacterChange }): ReactElement | null {
  const [open, setOpen] = useState(false);
  const id = change.reverses_id ?? change.reversed_by_id;
  if (id === null) return null;
  const name = change.reverses_id ? "original" : "reversal";
  return (
    <>
      {" · "}
      <MuiLink
        component="button"
        variant="caption"
        sx={{ verticalAlign: "baseline" }}
        onClick={() => setOpen(true)}
      >
        See the {name}
      </MuiLink>
      {open && <ChangeDialog title={`The ${name}`} changeId={id} onClose={() => setOpen(false)} />}
    </>
  );
}

function TalkLink({ changeId }: { changeId: number }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <TalkButton id={changeId} onClick={() => setOpen(true)} />
      {open && (
        <ChangeDialog title="The correction" changeId={changeId} onClose={() => setOpen(false)} />
      )}
    </>
  );
}

interface ViewProps {
  change: CharacterChange;
  /** It stands alone, so a correction's comments have room under it. */
  isAlone?: boolean;
  onRerolled?: (changeId: number) => void;
}

/** One change to a character: what happened, who did it and why, and links to its cause. */
export function ChangeView({ change, isAlone, onRerolled }: ViewProps): ReactElement {
  const { summary, kind_label, actor_name, created_at, source, reason, roll, other } = change;
  const isReversible = change.actions.some(({ name, blocked }) => name === "reverse" && !blocked);
  return (
    <Box sx={{ display: "grid", gap: 0.75 }}>
      <Box sx={{ display: "flex", alignItems: "flex-start", gap: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle2">
            {summary} {change.reversed_by_id && <StatusChip label="Reversed" tone="warning" />}{" "}
            {roll?.rerolled_by_id && <StatusChip label="Re-rolled" />}
          </Typography>
          <Typography variant="caption" component="div" sx={{ color: "text.secondary" }}>
            {source ? (
              <MuiLink component={Link} to={`/${source.resource}/${source.id}/show`}>
                {kind_label}
              </MuiLink>
            ) : (
              kind_label
            )}{" "}
            {other && (
              <>
                ·{" "}
                <MuiLink component={Link} to={`/characters/${other.id}/show`}>
                  {other.name}
                </MuiLink>{" "}
              </>
            )}
            · {actor_name} · <RelativeTime at={created_at} />
            <Counterpart change={change} />
          </Typography>
        </Box>
        {isReversible && (
          <ReverseButton resource="character_changes" record={change} changeId={change.id} />
        )}
      </Box>
      {reason && (
        <Typography variant="body2" sx={{ fontStyle: "italic", whiteSpace: "pre-wrap" }}>
          “{reason}”
        </Typography>
      )}
      {roll && <RollView roll={roll} onRerolled={onRerolled} />}
      {change.changes.length > 0 && <Lines changes={change.changes} />}
      {CORRECTION_KINDS.includes(change.kind) &&
        (isAlone ? <CorrectionTalk id={change.id} /> : <TalkLink changeId={change.id} />)}
    </Box>
  );
}

interface DialogProps {
  title: string;
  changeId: number;
  onClose: () => void;
}

export function ChangeDialog({ title, changeId, onClose }: DialogProps): ReactElement {
  const [shown, setShown] = useState(changeId);
  return (
    <Modal title={title} onClose={onClose}>
      <Loaded query={useRecord("character_changes", shown)}>
        {(change) => <ChangeView change={change} isAlone onRerolled={setShown} />}
      </Loaded>
    </Modal>
  );
}
