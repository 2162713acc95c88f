import { useRef } from "react";
import { useNotify } from "react-admin";
import type { ActionDescription, ApiRecord, Change, Preview } from "../../server/runtime/api.ts";
import { refreshAll } from "../client/auth-provider.ts";
import {
  type ActionAnswer,
  type ActionExtras,
  type ActionInput,
  type ActionName,
  type ActionResource,
  sendAction,
} from "../client/calls.ts";
import { isRefusal, jsonOf } from "../client/request.ts";
import { useViewer } from "../client/session.ts";
import { formatDateTime } from "../kit/RelativeTime.tsx";
import { type Attempt, once } from "./attempts.ts";
import { useActionDescriptions } from "./descriptions.ts";
import type { InputFields } from "./input-form.ts";

export interface ActionRecord extends ApiRecord<string | number> {
  version?: number;
}

/** What an action is done to: one record, many, or with neither, nothing. */
export interface ActionTarget {
  record?: ActionRecord;
  ids?: (string | number)[];
  /** Tells apart the things that one action does to one target, such as each purchase. */
  variant?: unknown;
}

/** A spreadsheet is given as `csv` beside the target, and never in the input. */
type Call<Input, Answer> = (
  input: Omit<Input, "csv">,
  target?: ActionTarget & Pick<ActionExtras, "csv">,
) => Promise<Answer>;

interface Action<Input, Answer> {
  /** Absent until `GET /api/actions` has answered. */
  description: ActionDescription | undefined;
  /** The fields of the description's form. */
  fields: InputFields<Input>;
  /** Sends the record's version, and resolves once the screen shows the result. */
  run: Call<Input, Answer>;
  /** From then on, `run` is refused if other rules have gone live, until the next preview. */
  preview: Call<Input, Change[]>;
}

/** Names one thing that a user may mean to do, for its draft and its tries. */
export function intentOf(resource: string, name: string, target: ActionTarget): string {
  const { record, ids, variant } = target;
  return JSON.stringify([resource, name, ids?.toSorted() ?? [record?.id], variant]);
}

/** Unless the request itself was at fault, the screen may be out of date. */
function refreshAfter(error: unknown): never {
  if (!isRefusal(error) || [404, 409].includes(error.status)) void refreshAll();
  throw error;
}

/** Runs an action from code. `create`, `update` and `delete` are actions too. */
export function useAction<Resource extends ActionResource, Name extends ActionName<Resource>>(
  resource: Resource,
  name: Name,
  boundTarget: ActionTarget = {},
): Action<ActionInput<Resource, Name>, ActionAnswer<Resource, Name>> {
  const description = useActionDescriptions(resource).find((action) => action.name === name);
  const { rules_hash } = useViewer();
  const previewedRules = useRef<string>(undefined);
  const notify = useNotify();

  function call(input: unknown, target: ActionTarget, extras: ActionExtras): Promise<Response> {
    const { record, ids = record && [record.id] } = target;
    const isOnMany = target.ids !== undefined || description?.subject === "many";
    const subject = description?.subject === "none" || isOnMany ? undefined : record;
    const body = {
      version: subject?.version,
      ids: isOnMany ? ids : undefined,
      ...(input as object),
    };
    return sendAction(resource, name, body, { ...extras, id: subject?.id });
  }

  return {
    description,
    fields: (description?.input.properties ?? {}) as InputFields<ActionInput<Resource, Name>>,
    run(input, { csv, ...given } = {}) {
      const target = { ...boundTarget, ...given };
      // While the write waits for a sign-in, closing the dialog that asked for it calls it off.
      const dialog = [...document.querySelectorAll("[role=dialog]")].at(-1);
      const isWanted = (): boolean => dialog?.isConnected ?? true;
      async function write({ key, at }: Attempt): Promise<ActionAnswer<Resource, Name>> {
        const headers = {
          "Idempotency-Key": key,
          "Rules-Hash": previewedRules.current ?? rules_hash,
        };
        const response = await call(input, target, { headers, csv, isWanted });
        const answer = await jsonOf<ActionAnswer<Resource, Name>>(response);
        if (response.headers.has("Idempotent-Replayed")) {
          notify(`Your try of ${formatDateTime(at)} had gone through. Nothing was done twice.`);
        }
        // A deleted record cannot be fetched again, so its screen must be free to leave first.
        if (name === "delete") setTimeout(refreshAll);
        else await refreshAll();
        return answer;
      }
      return once(intentOf(resource, name, target), write).catch(refreshAfter);
    },
    async preview(input, { csv, ...given } = {}) {
      const extras = { headers: { "Rules-Hash": rules_hash }, preview: true, csv } as const;
      const response = await call(input, { ...boundTarget, ...given }, extras).catch(refreshAfter);
      const { changes } = await jsonOf<Preview>(response);
      previewedRules.current = rules_hash;
      return changes;
    },
  };
}
