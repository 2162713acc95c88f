import stringify from "safe-stable-stringify";
import Type from "typebox";
import type { Db } from "../../store/index.ts";
import type { Context } from "../context.ts";
import { cleanObject, isObject, type JsonObject } from "../input/clean.ts";
import { refuseErrors, schemaErrors } from "../input/validate.ts";
import type { Subject } from "../read/resource.ts";
import type { Caller } from "../viewer.ts";
import type { Action } from "./action.ts";

export interface ActionRequest {
  caller: Caller;
  /** Who the caller still is in the writer's turn, which a slow body can put off for minutes. */
  identify?(tx: Db): Promise<Caller>;
  /** The subject of an action on one record. */
  id?: string | number | undefined;
  /** The action's input, with `version` and, for an action on many, `ids`. */
  body?: unknown;
  preview?: boolean | undefined;
  idempotencyKey?: string | undefined;
  /** The hash of the rules that the caller decided under. Other live rules refuse the request. */
  rulesHash?: string | undefined;
  origin?: string | undefined;
}

export interface ParsedBody {
  ids: (string | number)[];
  version: unknown;
  input: JsonObject;
  /** What a PUT sent besides its input. */
  echoed: JsonObject;
}

const NO_FIELDS = Type.Object({});

export const Version = Type.Object({ version: Type.Optional(Type.Integer()) });

export const Ids = Type.Object({
  ids: Type.Array(Type.Unsafe<string | number>({ type: ["string", "integer"] }), {
    title: "The selection",
    minItems: 1,
    maxItems: 1000,
  }),
});

export function parseBody(action: Action, request: ActionRequest): ParsedBody {
  const body = cleanObject(request.body);
  if (action.subject === "none") return { ids: [], version: undefined, input: body, echoed: {} };
  if (action.subject === "many") {
    const { ids, ...input } = body;
    refuseErrors(schemaErrors(Ids, { ids }));
    const distinct = new Set((ids as ParsedBody["ids"]).map(String));
    return { ids: [...distinct], version: undefined, input, echoed: {} };
  }

  const { version, ...input } = body;
  refuseErrors(schemaErrors(Version, { version }));
  const echoed: JsonObject = {};
  if (action.method === "PUT") {
    for (const key of Object.keys(input)) {
      if (Object.hasOwn(action.input.properties, key)) continue;
      echoed[key] = input[key];
      delete input[key];
    }
  }
  return { ids: [request.id ?? ""], version, input, echoed };
}

/** What is left out of a group is kept, so only what was sent must match. */
export function agrees(sent: unknown, shown: unknown): boolean {
  if (!isObject(sent) || !isObject(shown)) return stringify(sent) === stringify(shown);
  return Object.keys(sent).every((key) => agrees(sent[key], shown[key]));
}

/** A PUT may send a whole record back. Any other name is a slip, whose text would be lost unseen. */
export function refuseStrayFields({ resource, ignores = [] }: Action, echoed: JsonObject): void {
  const known = ["id", "actions", ...ignores, ...(resource?.fields ?? []).map(({ name }) => name)];
  const strays = Object.keys(echoed).filter((key) => !known.includes(key));
  refuseErrors(schemaErrors(NO_FIELDS, Object.fromEntries(strays.map((key) => [key, true]))));
}

/** Compares with what this viewer is shown, so that a guess at a hidden value learns nothing. */
export function refuseChangedMechanics(
  action: Action,
  subject: Subject,
  echoed: JsonObject,
  context: Context,
): void {
  if (!action.mechanics) return;
  const shown = cleanObject(action.resource?.present(subject, context));
  const changed = action.mechanics.filter(
    (key) => key in echoed && !agrees(echoed[key], shown[key]),
  );
  refuseErrors(
    Object.fromEntries(
      changed.map((key) => [key, `"${key}" cannot be edited. Only a named action changes it.`]),
    ),
  );
}
