import DownloadOutlined from "@mui/icons-material/DownloadOutlined";
import SaveOutlined from "@mui/icons-material/SaveOutlined";
import { Alert, AlertTitle, Box, Stack, Typography } from "@mui/material";
import { type ReactElement, useEffect } from "react";
import { useListContext } from "react-admin";
import {
  type Backup,
  type BackupsStatus,
  KEEP_ALL_DAYS,
  KEEP_WEEKLY_DAYS,
} from "../../server/features/backups/api.ts";
import { fetchAgain } from "../client/query-client.ts";
import {
  apiKey,
  formatDateTime,
  PageHeader,
  RelativeTime,
  StatusChip,
  type Tone,
  useApi,
} from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { ConfirmedButton } from "./ConfirmedButton.tsx";

const Col = Column<Backup>;

const POLL_MS = 3000;

const KINDS: Record<Backup["kind"], string> = {
  daily: "Daily",
  manual: "Asked for",
  samples: "The sample community",
};

const STATUSES: Record<Backup["status"], { label: string; tone: Tone }> = {
  running: { label: "Being made", tone: "info" },
  kept: { label: "Verified", tone: "success" },
  missing: { label: "Not on this server", tone: "neutral" },
  failed: { label: "Failed", tone: "error" },
};

const megabytes = new Intl.NumberFormat(undefined, {
  style: "unit",
  unit: "megabyte",
  maximumFractionDigits: 1,
});

function Status({ status, problem }: Backup): ReactElement {
  if (status === "kept" && problem) return <StatusChip label="Has faults" tone="warning" />;
  return <StatusChip {...STATUSES[status]} />;
}

function Made({ created_at, problem }: Backup): ReactElement {
  return (
    <>
      {formatDateTime(created_at)}
      {problem && (
        <Typography
          variant="body2"
          sx={{ maxWidth: 380, color: "text.secondary", overflowWrap: "anywhere" }}
        >
          {problem}
        </Typography>
      )}
    </>
  );
}

/** Through a link, so that the browser writes it to disk as it comes. */
function save({ id, file }: Backup): void {
  const link = document.createElement("a");
  link.href = `/api/backups/${id}/file`;
  link.download = file;
  link.click();
}

function DownloadButton({ backup }: { backup: Backup }): ReactElement | null {
  if (backup.status === "running" || backup.status === "failed") return null;
  return (
    <ConfirmedButton
      size="small"
      variant="outlined"
      startIcon={<DownloadOutlined />}
      blocked={backup.actions.find(({ name }) => name === "download")?.blocked}
      dialog={{
        name: "download",
        record: backup,
        title: "Download this backup",
        success: "The download has begun.",
        onDone: save,
      }}
    >
      Download
    </ConfirmedButton>
  );
}

/** Backups and downloads finish in the background. The warnings follow when a row changes. */
function KeepCurrent(): null {
  const { data, refetch } = useListContext<Backup>();
  const state = data?.map(({ status, downloaded_at }) => `${status} ${downloaded_at}`).join();
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refetch(), POLL_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  useEffect(() => {
    if (state !== undefined) void fetchAgain({ queryKey: apiKey("/backups/status") });
  }, [state]);
  return null;
}

function Summary({ daily, folder }: BackupsStatus): ReactElement {
  return (
    <>
      {daily ? "One is made every day." : "Daily backups are turned off on this server."} Each is
      kept for {KEEP_ALL_DAYS} days, and one a week is kept for {KEEP_WEEKLY_DAYS} days. They are in{" "}
      <Box component="code" sx={{ overflowWrap: "anywhere" }}>
        {folder}
      </Box>
      .
    </>
  );
}

export default function BackupList(): ReactElement {
  const status = useApi("/backups/status").data;
  return (
    <>
      <PageHeader
        title="Backups"
        subtitle={status && <Summary {...status} />}
        actions={
          <ConfirmedButton
            variant="contained"
            startIcon={<SaveOutlined />}
            dialog={{ name: "create", success: "The backup has begun." }}
          >
            Back up now
          </ConfirmedButton>
        }
      />
      <Stack spacing={1} sx={{ "&:not(:empty)": { mb: 2 } }}>
        {status?.warnings.map(({ key, label, detail }) => (
          <Alert key={key} severity="warning" sx={{ overflowWrap: "anywhere" }}>
            <AlertTitle>{label}</AlertTitle>
            {detail}
          </Alert>
        ))}
      </Stack>
      <ListFrame resource="backups" sort={{ field: "created_at", order: "DESC" }} actions={false}>
        <KeepCurrent />
        <Table
          empty={{
            icon: SaveOutlined,
            title: "No backups yet",
            hint: "Press Back up now to make one.",
          }}
        >
          <Col label="Made" source="created_at" render={(backup) => <Made {...backup} />} />
          <Col label="Kind" render={({ kind }) => KINDS[kind]} />
          <Col label="Status" phone="badge" render={(backup) => <Status {...backup} />} />
          <Col
            label="Size"
            render={({ bytes }) => bytes !== null && megabytes.format(bytes / 1e6)}
          />
          <Col
            label="Downloaded"
            render={({ downloaded_at, bytes }) =>
              downloaded_at ? <RelativeTime at={downloaded_at} /> : bytes !== null && "No"
            }
          />
          <Col render={(backup) => <DownloadButton backup={backup} />} />
        </Table>
      </ListFrame>
    </>
  );
}
