import {
  type UseQueryOptions,
  type UseQueryResult,
  usePrefetchQuery,
  useQuery,
} from "@tanstack/react-query";
import { type GetAnswer, type GetParams, type GetPath, get, type Needed } from "../client/calls.ts";

type Options<Path extends GetPath> = Omit<UseQueryOptions<GetAnswer<Path>>, "queryKey" | "queryFn">;

type Params<Path extends GetPath> = GetParams<Path, string | number | null | undefined>;

/** The key of what `useApi` has read. With fewer `params`, it matches more. */
export function apiKey<Path extends GetPath>(
  path: Path,
  params?: Partial<Params<Path>>,
): unknown[] {
  return ["api", path, params ?? {}];
}

/** Reads a route, and again after every action. While the `id` that it takes is missing, it waits. */
export function useApi<Path extends GetPath>(
  path: Path,
  ...[params, options]: Needed<Params<Path>, Options<Path>>
): UseQueryResult<GetAnswer<Path>> {
  const { id } = (params ?? {}) as { id?: unknown };
  return useQuery({
    queryKey: apiKey(path, params),
    queryFn: () => get(path, ...([params] as Needed<GetParams<Path>, never>)),
    enabled: !path.includes("{id}") || Boolean(id),
    ...options,
  });
}

/** Asks early for what a part of the screen will read, so that a slow line is waited for once. */
export function usePrefetchApi<Path extends GetPath>(path: Path, params: Params<Path>): void {
  usePrefetchQuery({
    queryKey: apiKey(path, params),
    queryFn: () => get(path, ...([params] as Needed<GetParams<Path>, never>)),
  });
}
