import { type Query, QueryClient, type QueryFilters } from "@tanstack/react-query";
import { isRefusal } from "./request.ts";

/** The first key of queries whose answer changes only with the live rules or the viewer's role. */
export const RULES_KEY = "rules";

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      retry: (failures, error) => failures < 2 && !isRefusal(error),
      // A server on this computer or its network answers while the browser believes it is offline.
      networkMode: "always",
    },
    mutations: { networkMode: "always" },
  },
});

/**
 * An answer that is on its way may be from before the change. react-query waits for a query's first
 * answer in place of asking again, so that one is cancelled here.
 */
export async function fetchAgain(filters: QueryFilters = {}): Promise<void> {
  const isDue = (query: Query): boolean =>
    !query.isStatic() && (filters.predicate?.(query) ?? true);
  await queryClient.cancelQueries({ ...filters, type: "active", predicate: isDue });
  await queryClient.invalidateQueries(filters);
}

/** Fetches again what is on screen, and forgets the rest. */
export function refetchRecords(): Promise<void> {
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }): boolean =>
    queryKey[0] !== RULES_KEY;
  queryClient.removeQueries({ predicate, type: "inactive" });
  return fetchAgain({ predicate });
}
