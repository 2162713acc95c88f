import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { request, useSession } from "../../kit/index.ts";

/** What goes live is the plan that was read, so only its reader asks for it again. */
export function usePlan<Answer>(path: string): UseQueryResult<Answer> {
  return useQuery({
    queryKey: ["plan", path, useSession().staffView],
    queryFn: ({ signal }) => request<Answer>(path, { signal }),
    staleTime: "static",
    gcTime: 0,
  });
}
