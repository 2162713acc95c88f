import { type UseQueryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useParams } from "react-router-dom";
import { type Query, request } from "../client/request.ts";

type Options<Answer> = Omit<UseQueryOptions<Answer>, "queryKey" | "queryFn">;

/** Reads a path under `/api`, and again after every action. A null path waits. */
export function useApi<Answer>(
  path: string | null,
  query?: Query,
  options?: Options<Answer>,
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: ["api", path, query],
    queryFn: () => request<Answer>(path ?? "", { query }),
    enabled: path !== null,
    ...options,
  });
}

/** The record that the route's `:id` names. */
export function useRecord<Answer>(resource: string): UseQueryResult<Answer> {
  const { id } = useParams();
  return useApi<Answer>(id ? `/${resource}/${encodeURIComponent(id)}` : null);
}
