import { Button, Stack } from "@mui/material";
import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import {
  apiKey,
  formatDateTime,
  get,
  Loaded,
  PageHeader,
  SectionCard,
  StatusChip,
} from "../../kit/index.ts";
import { shortHash } from "../wording.ts";
import { ChangeList } from "./ChangeList.tsx";

export default function WhatChanged(): ReactElement {
  const query = useInfiniteQuery({
    queryKey: apiKey("/rules/changes"),
    queryFn: ({ pageParam }) => get("/rules/changes", { before: pageParam }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) => (page.at(-1)?.changes ? page.at(-1)?.id : undefined),
  });
  return (
    <>
      <PageHeader
        title="What changed"
        subtitle="Every change to the rules, newest first."
        actions={
          <Button variant="outlined" component={Link} to="/rulebook">
            Open the rulebook
          </Button>
        }
      />
      <Loaded query={query}>
        {({ pages }) => (
          <Stack spacing={2} sx={{ maxWidth: 820 }}>
            {pages.flat().map(({ id, published_at, hash, changes }, index) => (
              <SectionCard
                key={id}
                title={formatDateTime(published_at)}
                subtitle={`${changes ? "Version" : "The first rules, version"} ${shortHash(hash)}`}
                actions={index === 0 && <StatusChip label="Live" tone="success" />}
              >
                {changes && <ChangeList changes={changes} />}
              </SectionCard>
            ))}
            {query.hasNextPage && (
              <Button loading={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                Show earlier changes
              </Button>
            )}
          </Stack>
        )}
      </Loaded>
    </>
  );
}
