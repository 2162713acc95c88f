import type { UseQueryResult } from "@tanstack/react-query";
import { type UseGetOneOptions, useGetOne } from "react-admin";
import { useParams } from "react-router-dom";
import type { Records } from "../../server/api.ts";

/** react-admin would start from a list's row, which can hold less than the record does. */
const meta = { whole: true };

export function recordKey(resource: keyof Records, id: string): unknown[] {
  return [resource, "getOne", { id, meta }];
}

/** One record: by default the one that the route's `:id` names. While `id` is null, it waits. */
export function useRecord<Name extends keyof Records>(
  resource: Name,
  id?: Records[Name]["id"] | null,
  options?: UseGetOneOptions<Records[Name]>,
): UseQueryResult<Records[Name]> {
  const params = useParams();
  const wanted = id === undefined ? params.id : (id ?? undefined);
  return useGetOne<Records[Name]>(resource, { id: wanted, meta }, options);
}
