import { queryOptions, useQuery } from "@tanstack/react-query";
import type { ActionDescription } from "../../server/runtime/api.ts";
import { get } from "../client/calls.ts";
import { RULES_KEY } from "../client/query-client.ts";

export const actionsQuery = queryOptions({
  queryKey: [RULES_KEY, "actions"],
  queryFn: () => get("/actions"),
  staleTime: Number.POSITIVE_INFINITY,
});

export function useActionDescriptions(resource: string): ActionDescription[] {
  const { data = [] } = useQuery(actionsQuery);
  return data.filter((action) => action.resource === resource);
}
