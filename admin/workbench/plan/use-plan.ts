import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { GetAnswer, GetPath } from "../../client/calls.ts";
import { get, useSession } from "../../kit/index.ts";

type PlanPath = Extract<GetPath, `${string}/{id}/plan`>;

/** What goes live is the plan that was read, so only its reader asks for it again. */
export function usePlan<Path extends PlanPath>(
  path: Path,
  id: string,
): UseQueryResult<GetAnswer<Path>> {
  return useQuery({
    queryKey: ["plan", path, id, useSession().staffView],
    queryFn: ({ signal }) => get<PlanPath>(path, { id }, { signal }) as Promise<GetAnswer<Path>>,
    staleTime: "static",
    gcTime: 0,
  });
}
