import type { Preview } from "../api.ts";
import { visibleChanges } from "../audit/changes.ts";
import { type Context, contextFor, type Runtime } from "../context.ts";
import type { Session } from "../credentials.ts";
import { refuseErrors, schemaErrors } from "../input/validate.ts";
import { conflict, invalid } from "../problem.ts";
import type { Subject } from "../read/resource.ts";
import type { Action, ActionResult } from "./action.ts";
import { findReceipt, type Key, keyOf, type Receipt, saveReceipt } from "./idempotency.ts";
import { Journal } from "./journal.ts";
import {
  type ActionRequest,
  type ParsedBody,
  parseBody,
  refuseChangedMechanics,
  refuseStrayFields,
} from "./request.ts";
import { permittedSubjects, raiseVersions, refuseBlocked, refuseStale } from "./subjects.ts";

export interface Executed<Answer = unknown> {
  /** The record as it now stands for the caller, a list of them, or a preview. */
  answer: Answer;
  session?: Session | undefined;
  /** An earlier request with the same key did the work. */
  repeated?: boolean | undefined;
}

interface Call extends ParsedBody {
  action: Action;
  request: ActionRequest;
  key: Key | undefined;
}

interface Committed extends Executed {
  followUps?: Journal["followUps"];
}

/** Thrown to roll a preview back. */
class Previewed {
  constructor(readonly preview: Preview) {}
}

async function answerOf(
  action: Action,
  receipt: Receipt,
  context: Context,
  secret: string | null = null,
): Promise<unknown> {
  const { resource } = action;
  const rows = (await resource?.find(context, receipt.ids)) ?? [];
  const records = rows.map((row) => resource?.present(row, context));
  if (action.subject === "many") return records;
  // The action may have deleted the record, or put it out of the caller's sight.
  const [id] = receipt.ids;
  const record = records[0] ?? (id === undefined ? {} : { id, actions: [] });
  return { ...record, ...receipt.extra, ...(receipt.hadSecret && { secret }) };
}

/** The first try may itself have put its subject out of the caller's reach, so only the role counts. */
async function repeat({ action }: Call, receipt: Receipt, context: Context): Promise<unknown> {
  await permittedSubjects(action, [], context);
  return answerOf(action, receipt, context);
}

/** A price or a preview that was read under other rules is not what would happen now. */
function refuseChangedRules({ action, request }: Call, { rules }: Context): void {
  const { rulesHash = rules.hash } = request;
  if (rulesHash === rules.hash || action.audited === false) return;
  throw conflict("The rules have changed since you opened this. Check it again, and try again.");
}

/** Every check that comes before `run`, in the order that a caller hears of them. */
async function admit(call: Call, context: Context): Promise<Subject[]> {
  const { action } = call;
  const subjects = await permittedSubjects(action, call.ids, context);
  if (call.request.preview && action.preview === "never") {
    throw invalid(`"${action.label}" has no preview.`);
  }
  refuseBlocked(action, subjects, context);
  refuseChangedRules(call, context);
  for (const subject of subjects) {
    refuseStale(action, subject, call);
    refuseChangedMechanics(action, subject, call.echoed, context);
  }
  refuseStrayFields(action, call.echoed);
  refuseErrors(schemaErrors(action.input, call.input));
  return subjects;
}

async function prepare(call: Call, runtime: Runtime): Promise<unknown> {
  if (!call.action.prepare) return undefined;
  const context = await contextFor(runtime, call.request.caller);
  if (await findReceipt(context, call.key)) return undefined;
  await admit(call, context);
  return call.action.prepare({ ...context, input: call.input, id: String(call.ids[0] ?? "") });
}

async function perform(call: Call, prepared: unknown, context: Context): Promise<Committed> {
  const { action, request, input, key } = call;
  const subjects = await admit(call, context);
  const [subject] = subjects;
  const deleted =
    action.method === "DELETE" && subject && action.resource?.present(subject, context);

  const journal = new Journal(action, context, request);
  for (const userId of subjects.flatMap((row) => action.interested?.(row) ?? [])) {
    journal.context.dealWith(userId);
  }
  const given = { ...journal.context, input, prepared, subject, subjects };
  const outcome: ActionResult = (await action.run(given)) ?? {};
  const { changes, followUps } = journal;
  if (request.preview) throw new Previewed({ changes: visibleChanges(changes, context.viewer) });

  await raiseVersions(action, subjects, context);
  const ids = outcome.id === undefined ? subjects.map((row) => row.id) : [outcome.id];
  const actorId = outcome.session?.user.id ?? context.viewer.id;
  const auditId = action.audited === false ? null : await journal.audit(actorId, ids, input.reason);
  const finished = { resource: action.resourceName, name: action.name, ids, auditId, changes };
  for (const feature of context.runtime.features)
    await feature.observe?.(journal.context, finished);

  const receipt = { ids, extra: outcome.extra, hadSecret: outcome.secret !== undefined };
  if (key) await saveReceipt(context, key, receipt);
  const answer = deleted
    ? { ...deleted, actions: [] }
    : await answerOf(action, receipt, context, outcome.secret);
  return { answer, session: outcome.session, followUps };
}

/** The one write path, for HTTP, commands, samples and bots alike. A refusal throws a `Problem`. */
export async function execute<Answer = unknown>(
  runtime: Runtime,
  action: Action,
  request: ActionRequest,
): Promise<Executed<Answer>> {
  const body = parseBody(action, request);
  const call = { ...body, action, request, key: keyOf(action, request, body) };
  const prepared = await prepare(call, runtime);

  const {
    answer,
    session,
    repeated,
    followUps = [],
  } = await runtime.store
    .write(async (tx): Promise<Committed> => {
      const caller = (await request.identify?.(tx)) ?? request.caller;
      const context = await contextFor(runtime, caller, tx);
      const receipt = await findReceipt(context, call.key);
      if (receipt) return { answer: await repeat(call, receipt, context), repeated: true };
      return perform(call, prepared, context);
    })
    .catch((thrown: unknown): Committed => {
      if (thrown instanceof Previewed) return { answer: thrown.preview };
      throw thrown;
    });

  for (const work of followUps) {
    await work().catch((err: unknown) => runtime.log.error({ err }, "Work after a commit failed"));
  }
  return { answer: answer as Answer, session, repeated };
}
