// A form that is being filled in is kept in the database, since each click may reach another server.
import { isDeepStrictEqual } from "node:util";
import { defaultsOf } from "../../../engine/rules/form-values.ts";
import { type Context, type JsonObject, type Runtime, repeatedly } from "../../../runtime/index.ts";
import { type Db, newId } from "../../../store/index.ts";
import type { Opened } from "./panel.ts";
import type { Task } from "./topic.ts";

const HOUR_MS = 3_600_000;
const LIFETIME_MS = 24 * HOUR_MS;

/** A task as it was offered, with what is needed to tell later whether it still means the same. */
export interface Offer {
  resource: string;
  recordId: string;
  version: number | undefined;
  rulesHash: string;
  task: Task;
}

export interface Form {
  id: string;
  offer: Offer;
  values: JsonObject;
}

export function offerOf({ rules }: Context, { topic, record }: Opened, task: Task): Offer {
  const { id, version } = record;
  return { resource: topic.resource, recordId: id, version, rulesHash: rules.hash, task };
}

/** What was entered in an earlier form is kept, in each field that is still the same. */
function startingValues({ form }: Task, earlier?: Form): JsonObject {
  const values = { ...(defaultsOf(form) as JsonObject | undefined) };
  for (const [key, field] of Object.entries(earlier?.offer.task.form.properties ?? {})) {
    if (isDeepStrictEqual(field, form.properties?.[key])) values[key] = earlier?.values[key];
  }
  return values;
}

export async function openForm(context: Context, fresh: Offer, earlier?: Form): Promise<Form> {
  const { runtime, viewer, now } = context;
  // As it will be read back, so that it can be compared with one that was.
  const offer: Offer = JSON.parse(JSON.stringify(fresh));
  const form = { id: newId(), offer, values: startingValues(offer.task, earlier) };
  const row = {
    id: form.id,
    user_id: viewer.id,
    offer: JSON.stringify(offer),
    entered: JSON.stringify(form.values),
    created_at: now,
  };
  await runtime.store.write((tx) => tx.insertInto("discord_forms").values(row).execute());
  return form;
}

function oldestKept({ clock }: Runtime): string {
  return new Date(clock().getTime() - LIFETIME_MS).toISOString();
}

async function ownForms({ db, viewer, runtime }: Context, id?: string): Promise<Form[]> {
  const own = db
    .selectFrom("discord_forms")
    .selectAll()
    .where("user_id", "=", viewer.id)
    .where("created_at", ">=", oldestKept(runtime));
  const rows = await (id === undefined ? own.orderBy("id") : own.where("id", "=", id)).execute();
  return rows.map(({ id, offer, entered }) => ({
    id,
    offer: JSON.parse(offer),
    values: JSON.parse(entered),
  }));
}

export async function findForm(context: Context, id: string): Promise<Form | undefined> {
  return (await ownForms(context, id))[0];
}

/** Reads in the writer's turn, so that two quick picks both count. */
export function changeForm(
  context: Context,
  id: string,
  change: (form: Form) => JsonObject,
): Promise<Form | undefined> {
  return context.runtime.store.write(async (tx) => {
    const form = await findForm({ ...context, db: tx }, id);
    if (!form) return undefined;
    const values = change(form);
    const entered = JSON.stringify(values);
    await tx.updateTable("discord_forms").set({ entered }).where("id", "=", id).execute();
    return { ...form, values };
  });
}

/** For a user's download of their own data. */
export async function ownEntries(context: Context): Promise<object[]> {
  const forms = await ownForms(context);
  return forms.map(({ offer, values }) => ({ form: offer.task.label, entered: values }));
}

export async function dropForms(tx: Db): Promise<void> {
  await tx.deleteFrom("discord_forms").execute();
}

async function dropExpired(runtime: Runtime): Promise<void> {
  await runtime.store.write((tx) =>
    tx.deleteFrom("discord_forms").where("created_at", "<", oldestKept(runtime)).execute(),
  );
}

export const formSweeper = repeatedly(HOUR_MS, dropExpired, "Dropping old Discord forms failed");
