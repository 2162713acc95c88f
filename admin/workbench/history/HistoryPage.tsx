import {
  Box,
  Button,
  Card,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
  MenuItem,
  Stack,
  TextField,
} from "@mui/material";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import type { Publication, RuleVersion } from "../../../server/features/rules/api.ts";
import { formatDateTime, Loaded, SectionCard, StatusChip, useApi } from "../../kit/index.ts";
import { WorkbenchHeader } from "../WorkbenchHeader.tsx";
import { shortHash } from "../wording.ts";
import { ChangeList } from "./ChangeList.tsx";
import { TextDiff } from "./TextDiff.tsx";

interface Entry extends Publication {
  version: RuleVersion;
}

const COLUMNS = { xs: "minmax(0, 1fr)", md: "320px minmax(0, 1fr)" };

/** Newest first. A version that was rolled back to appears once for each time it went live. */
function entriesOf(versions: RuleVersion[]): Entry[] {
  return versions
    .flatMap((version) => (version.publications ?? []).map((each) => ({ ...each, version })))
    .sort((one, other) => other.id - one.id);
}

function Comparison({ entry, entries }: { entry: Entry; entries: Entry[] }): ReactElement {
  const previous = entries.find(({ id }) => id < entry.id) ?? entry;
  const [fromId, setFromId] = useState(previous.id);
  const from = (entries.find(({ id }) => id === fromId) ?? previous).version.id;
  const { id, live } = entry.version;
  const diff = useApi("/rule_versions/{id}/diff", { id, from });
  const rollBack = (
    <Button variant="outlined" component={Link} to={`/workbench/history/${id}/plan`}>
      Plan a rollback
    </Button>
  );
  return (
    <Stack spacing={2}>
      <SectionCard
        title={`Version ${shortHash(id)}`}
        subtitle={entry.reason}
        actions={!live && rollBack}
      >
        {entries.length === 1 ? (
          "These are the first rules. Each change that you publish is listed here, and can be rolled back."
        ) : (
          <>
            <TextField
              select
              label="Compared with"
              value={fromId}
              onChange={(event) => setFromId(Number(event.target.value))}
              sx={{ mb: 2 }}
            >
              {entries.map((each) => (
                <MenuItem key={each.id} value={each.id}>
                  {shortHash(each.version.id)} · {formatDateTime(each.published_at)}
                </MenuItem>
              ))}
            </TextField>
            <Loaded query={diff}>{({ changes }) => <ChangeList changes={changes} />}</Loaded>
          </>
        )}
      </SectionCard>
      {diff.data && diff.data.files.length > 0 && (
        <SectionCard flush title="As text">
          <TextDiff files={diff.data.files} />
        </SectionCard>
      )}
    </Stack>
  );
}

function History({ entries }: { entries: Entry[] }): ReactElement {
  const [chosenId, choose] = useState<number>();
  const chosen = entries.find(({ id }) => id === chosenId) ?? entries[0];
  return (
    <Box sx={{ display: "grid", gap: 2, alignItems: "start", gridTemplateColumns: COLUMNS }}>
      <Card>
        <List
          disablePadding
          aria-label="Publications"
          sx={{ maxHeight: { xs: 260, md: "70vh" }, overflowY: "auto" }}
        >
          {entries.map((entry, index) => (
            <ListItem key={entry.id} disablePadding divider={index < entries.length - 1}>
              <ListItemButton
                selected={entry === chosen}
                aria-current={entry === chosen}
                onClick={() => choose(entry.id)}
                sx={{ gap: 1 }}
              >
                <ListItemText
                  primary={entry.reason}
                  secondary={`${entry.user_name ?? "The rules folder"} · ${formatDateTime(entry.published_at)}`}
                />
                {index === 0 && <StatusChip label="Live" tone="success" />}
              </ListItemButton>
            </ListItem>
          ))}
        </List>
      </Card>
      {chosen && <Comparison key={chosen.id} entry={chosen} entries={entries} />}
    </Box>
  );
}

export default function HistoryPage(): ReactElement {
  const versions = useApi("/rule_versions", { range: [0, 999] });
  return (
    <>
      <WorkbenchHeader />
      <Loaded query={versions}>{(list) => <History entries={entriesOf(list)} />}</Loaded>
    </>
  );
}
