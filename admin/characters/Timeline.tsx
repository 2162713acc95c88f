import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { useInfiniteGetList } from "react-admin";
import type { ChangeKind, CharacterChange } from "../../server/features/characters/api.ts";
import { EmptyState, Loading, SectionCard } from "../kit/index.ts";
import { LoadFailure } from "../kit/Loading.tsx";
import { ChangeView } from "../ledger/ChangeView.tsx";
import type { TabProps } from "./tab-props.ts";

const ENTRY = {
  position: "relative",
  ml: 0.75,
  pl: 2.5,
  pb: 2.5,
  borderLeft: 2,
  borderColor: "divider",
  "&:last-child": { pb: 0, borderColor: "transparent" },
  "&::before": {
    content: '""',
    position: "absolute",
    top: 5,
    left: -7,
    width: 12,
    height: 12,
    borderRadius: "50%",
    bgcolor: "primary.main",
  },
};

/** Everything that has happened to a character, newest first, or only its moves. */
export function Timeline({
  character,
  kind,
}: TabProps & { kind?: Extract<ChangeKind, "move"> }): ReactElement {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteGetList<CharacterChange>(
    "character_changes",
    {
      filter: { character_id: character.id, kind },
      sort: { field: "id", order: "DESC" },
      pagination: { page: 1, perPage: kind ? 5 : 25 },
    },
  );
  const changes = data?.pages.flatMap((page) => page.data);
  return (
    <SectionCard title={kind ? "Latest moves" : "Timeline"}>
      {error && <LoadFailure error={error} retry={refetch} />}
      {!changes && !error && <Loading />}
      {changes?.length === 0 && (
        <EmptyState title="No moves yet" hint="Each move and roll is logged here." />
      )}
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: "none" }}>
        {changes?.map((change) => (
          <Box component="li" key={change.id} sx={ENTRY}>
            <ChangeView change={change} />
          </Box>
        ))}
      </Box>
      {hasNextPage && (
        <Button sx={{ mt: 2 }} onClick={() => fetchNextPage()}>
          Show older
        </Button>
      )}
    </SectionCard>
  );
}
