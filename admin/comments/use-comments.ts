import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useInfiniteGetList } from "react-admin";
import type { Comment } from "../../server/features/comments/api.ts";
import { type About, recordOf } from "./about.ts";

const PAGE = 100;
const POLL_MS = 30_000;

interface Comments {
  /** The newest that have been fetched, oldest first. */
  comments: Comment[] | undefined;
  total: number;
  error: Error | null;
  retry(): void;
  /** Undefined once there are none. */
  showEarlier: (() => void) | undefined;
}

export function useComments(about: About, { polls = false } = {}): Comments {
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteGetList<Comment>(
    "comments",
    {
      filter: recordOf(about),
      sort: { field: "id", order: "DESC" },
      pagination: { page: 1, perPage: PAGE },
    },
    { refetchInterval: polls && POLL_MS },
  );
  // A comment that arrives between two pages pushes another onto both.
  const byId = new Map(data?.pages.flatMap((page) => page.data).map((each) => [each.id, each]));
  return {
    comments: data && [...byId.values()].reverse(),
    total: data?.pages[0]?.total ?? 0,
    error,
    retry: refetch,
    showEarlier: hasNextPage ? () => void fetchNextPage() : undefined,
  };
}

/** A comment that arrives changes whose turn it is, which the record says. So that is read again. */
export function useTurnFollows({ resource }: About, comments: Comment[] | undefined): void {
  const queryClient = useQueryClient();
  const newest = comments && (comments.at(-1)?.id ?? 0);
  const seen = useRef(newest);
  useEffect(() => {
    const hasArrived = seen.current !== undefined && seen.current !== newest;
    seen.current = newest;
    // A read that is already on its way, as after the viewer's own comment, will do.
    if (hasArrived)
      void queryClient.invalidateQueries({ queryKey: [resource] }, { cancelRefetch: false });
  }, [queryClient, resource, newest]);
}
