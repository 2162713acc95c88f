import ArrowBack from "@mui/icons-material/ArrowBack";
import DoneAll from "@mui/icons-material/DoneAll";
import { Box, Button, Card, Typography, useMediaQuery } from "@mui/material";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { FilterButton, ListBase, ListToolbar, SelectInput, useListContext } from "react-admin";
import type { Application } from "../../../server/features/applications/api.ts";
import { EmptyState, PageHeader, useRules } from "../../kit/index.ts";
import { LoadFailure, Loading } from "../../kit/Loading.tsx";
import { KEYBOARD_ONLY, Key, useShortcuts } from "../decide/shortcuts.tsx";
import { applicationFilters } from "../filters.tsx";
import { QueueList } from "./QueueList.tsx";
import { QueuePane } from "./QueuePane.tsx";
import { usePosition } from "./use-position.ts";

const PAGE = 100;
const POLL_MS = 30_000;
const BAR = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1.5, mb: 2 };
const BESIDE = {
  width: 290,
  flexShrink: 0,
  position: "sticky",
  top: 76,
  maxHeight: "calc(100dvh - 230px)",
  overflowY: "auto",
};

const TAKERS = [
  { id: "nobody", label: "Nobody" },
  { id: "me", label: "Me" },
  { id: "others", label: "Others" },
];
const TAKEN = <SelectInput key="taken" source="taken" label="Taken by" choices={TAKERS} />;

function Legend(): ReactElement {
  return (
    <Typography variant="body2" sx={{ color: "text.secondary", ...KEYBOARD_ONLY }}>
      <Key>J</Key> next <Key>K</Key> previous <Key>/</Key> search <Key>Ctrl+Enter</Key> send{" "}
      <Key>Esc</Key> back
    </Typography>
  );
}

function Queue(): ReactElement {
  const list = useListContext<Application>();
  const { games } = useRules();
  const wide = useMediaQuery((theme) => theme.breakpoints.up("lg"), { noSsr: true });
  const search = useRef<HTMLElement>(null);

  const rows = list.data ?? [];
  const view = JSON.stringify(list.filterValues);
  const { currentId, next, previous, open } = usePosition(rows, view, wide);
  const [first] = rows;
  if (wide && !currentId && first && !list.isFetching) open(first);

  // On a slow line the reviewer may have gone on by now, and others may have decided the next.
  const [decidedId, setDecidedId] = useState<string>();
  useEffect(() => {
    if (!decidedId || list.isFetching) return;
    setDecidedId(undefined);
    if (decidedId === currentId) open(next ?? previous);
  });

  useShortcuts({
    j: () => next && open(next),
    k: () => previous && open(previous),
    "/": () => search.current?.querySelector("input")?.focus(),
    escape: () => wide || open(undefined),
  });

  const showsList = wide || !currentId;
  const scope = games.length > 1 && !list.filterValues.game ? " across all games" : "";
  const count = list.total === 1 ? "1 application" : `${list.total ?? 0} applications`;
  return (
    <>
      <PageHeader
        title="Review queue"
        subtitle={list.data && `${count}${scope}, oldest first`}
        actions={<Legend />}
      />
      <Box component="search" ref={search} sx={showsList ? BAR : { display: "none" }}>
        <ListToolbar
          filters={[...applicationFilters(games), TAKEN]}
          actions={<FilterButton disableSaveQuery size="medium" />}
        />
      </Box>
      {!showsList && (
        <Box sx={{ ...BAR, justifyContent: "space-between", mt: -2 }}>
          <Button size="small" startIcon={<ArrowBack />} onClick={() => open(undefined)}>
            The queue
          </Button>
          <Button size="small" disabled={!next} onClick={() => open(next)}>
            Skip to the next
          </Button>
        </Box>
      )}
      {list.error && <LoadFailure error={list.error} retry={list.refetch} />}
      {list.isPending && <Loading />}
      <Box sx={{ display: "flex", alignItems: "flex-start", gap: 3 }}>
        {showsList && list.data && (
          <Card sx={wide && (first || currentId) ? BESIDE : { flex: 1 }}>
            <QueueList rows={rows} currentId={currentId} onOpen={open} />
            {!first && (
              <EmptyState
                icon={DoneAll}
                title="The queue is clear"
                hint="Nothing waits under these filters. New applications appear here as they arrive."
              />
            )}
            {(list.total ?? 0) > list.perPage && (
              <Typography variant="body2" sx={{ p: 2, color: "text.secondary" }}>
                Newer ones follow as these are decided.
              </Typography>
            )}
          </Card>
        )}
        {currentId && (
          <QueuePane
            key={currentId}
            id={currentId}
            listed={rows.find(({ id }) => id === currentId)}
            onDecided={() => setDecidedId(currentId)}
          />
        )}
      </Box>
    </>
  );
}

export default function ReviewQueue(): ReactElement {
  return (
    <ListBase
      disableAuthentication
      resource="applications"
      storeKey={false}
      disableSyncWithLocation
      sort={{ field: "submitted_at", order: "ASC" }}
      filterDefaultValues={{ status: "pending" }}
      perPage={PAGE}
      queryOptions={{ refetchInterval: POLL_MS, onError: () => undefined }}
    >
      <Queue />
    </ListBase>
  );
}
