import { useQuery } from "@tanstack/react-query";
import { HttpError } from "react-admin";
import type { ActionDescription, ApiRecord, Change, Preview } from "../../server/runtime/api.ts";
import { refreshAll } from "../client/auth-provider.ts";
import { RULES_KEY } from "../client/query-client.ts";
import { type Query, request } from "../client/request.ts";

export interface ActionRecord extends ApiRecord<string | number> {
  version?: number;
}

/** What an action is done to: one record, many, or with neither, nothing. */
export interface ActionTarget {
  record?: ActionRecord;
  ids?: (string | number)[];
}

interface Action<Answer> {
  /** Absent until `GET /api/actions` has answered. */
  description: ActionDescription | undefined;
  /** Sends the record's version, and resolves once the screen shows the result. */
  run: (input?: object, target?: ActionTarget) => Promise<Answer>;
  preview: (input?: object, target?: ActionTarget) => Promise<Change[]>;
}

export function useActionDescriptions(resource: string): ActionDescription[] {
  const { data = [] } = useQuery({
    queryKey: [RULES_KEY, "actions"],
    queryFn: () => request<ActionDescription[]>("/actions"),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return data.filter((action) => action.resource === resource);
}

/** Runs an action from code. `create`, `update` and `delete` are actions too. */
export function useAction<Answer = ActionRecord>(
  resource: string,
  name: string,
  boundTarget: ActionTarget = {},
): Action<Answer> {
  const description = useActionDescriptions(resource).find((action) => action.name === name);

  async function call<Result>(
    input: object,
    { record, ids }: ActionTarget,
    query?: Query,
  ): Promise<Result> {
    if (!description) throw new Error("This action is not available yet. Try again in a moment.");
    const { method } = description;
    const path = description.path.replace("{id}", encodeURIComponent(record?.id ?? ""));
    const version = description.subject === "one" ? record?.version : undefined;
    const subjects = description.subject === "many" ? (ids ?? (record && [record.id])) : undefined;
    try {
      return await request<Result>(
        path,
        method === "DELETE"
          ? { method, query: { ...query, version } }
          : { method, query, body: { version, ids: subjects, ...input } },
      );
    } catch (error) {
      // Someone else got there first: show the record as it now stands.
      if (error instanceof HttpError && error.status === 409) void refreshAll();
      throw error;
    }
  }

  return {
    description,
    async run(input = {}, target = boundTarget) {
      const answer = await call<Answer>(input, target);
      // A deleted record cannot be fetched again, so its screen must be free to leave first.
      if (description?.method === "DELETE") setTimeout(refreshAll);
      else await refreshAll();
      return answer;
    },
    async preview(input = {}, target = boundTarget) {
      return (await call<Preview>(input, target, { preview: true })).changes;
    },
  };
}
