import { Box, Button, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useInfiniteGetList } from "react-admin";
import type { Roll } from "../../server/features/characters/api.ts";
import { EmptyState, Loading, RelativeTime, SectionCard, StatusChip } from "../kit/index.ts";
import { LoadFailure } from "../kit/Loading.tsx";
import { RollView } from "../ledger/RollView.tsx";
import type { TabProps } from "./tab-props.ts";

const PER_PAGE = 10;

function Entry({ roll }: { roll: Roll }): ReactElement {
  return (
    <Box sx={{ display: "grid", gap: 0.75 }}>
      <Typography variant="subtitle2">
        {roll.summary} {roll.rerolled_by_id && <StatusChip label="Re-rolled" />}{" "}
        {roll.reversed && <StatusChip label="Reversed" tone="warning" />}
      </Typography>
      <Typography variant="caption" sx={{ color: "text.secondary" }}>
        <RelativeTime at={roll.created_at} />
      </Typography>
      <RollView roll={roll} />
    </Box>
  );
}

/** What the other players see of a character's play. */
export function OpenRolls({ character }: TabProps): ReactElement {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteGetList<Roll>("rolls", {
    filter: { character_id: character.id },
    sort: { field: "created_at", order: "DESC" },
    pagination: { page: 1, perPage: PER_PAGE },
  });
  const rolls = data?.pages.flatMap((page) => page.data);
  return (
    <SectionCard title="Latest rolls">
      {error && <LoadFailure error={error} retry={refetch} />}
      {!rolls && !error && <Loading />}
      {rolls?.length === 0 && (
        <EmptyState title="No rolls yet" hint="Keep this open to see them as they fall." />
      )}
      <Box sx={{ display: "grid", gap: 3 }}>
        {rolls?.map((roll) => (
          <Entry key={roll.id} roll={roll} />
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
