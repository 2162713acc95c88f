import { QueryClient } from "@tanstack/react-query";
import { HttpError } from "react-admin";

/** The first key of queries whose answer changes only with the live rules or the viewer's role. */
export const RULES_KEY = "rules";

function isRefusal(error: Error): boolean {
  return error instanceof HttpError && error.status >= 400 && error.status < 500;
}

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

/** Fetches again what is on screen, and forgets the rest. */
export function refetchRecords(): Promise<void> {
  const predicate = ({ queryKey }: { queryKey: readonly unknown[] }): boolean =>
    queryKey[0] !== RULES_KEY;
  queryClient.removeQueries({ predicate, type: "inactive" });
  return queryClient.invalidateQueries({ predicate });
}
