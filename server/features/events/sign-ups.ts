import { partition } from "es-toolkit";
import { type Risk, staysWithin } from "../../engine/encounters/index.ts";
import type { WriteContext } from "../../runtime/index.ts";
import { batches, type Db, type Row } from "../../store/index.ts";
import type { PostedChange } from "../characters/index.ts";
import { notify } from "../inbox/index.ts";
import type { SignUpStatus } from "./api.ts";
import { linkTo, stageOf } from "./plan.ts";

/** The longest that places and waiting list together may be. */
export const MAX_SIGN_UPS = 500;

export interface SignUpRow extends Row<"event_sign_ups"> {
  character_name: string;
  owner_name: string;
  /** The character is active and has the same owner, who can sign in. */
  stands: boolean;
}

type EventKey = Pick<Row<"events">, "id" | "name">;

export const STANDING_WORDS: Record<SignUpStatus, string> = {
  placed: "Has a place",
  waiting: "On the waiting list",
};

/** By event, first come first. */
export async function loadSignUps(db: Db, eventIds: string[]): Promise<Map<string, SignUpRow[]>> {
  const byEvent = new Map(eventIds.map((id): [string, SignUpRow[]] => [id, []]));
  for (const ids of batches(eventIds)) {
    const rows = await db
      .selectFrom("event_sign_ups as sign_up")
      .innerJoin("characters", "characters.id", "sign_up.character_id")
      .innerJoin("users", "users.id", "sign_up.owner_id")
      .selectAll("sign_up")
      .select(["characters.name as character_name", "users.name as owner_name"])
      .select(["characters.status as character_status", "users.status as owner_status"])
      .select("characters.owner_id as present_owner_id")
      .where("event_id", "in", ids)
      .orderBy("sign_up.id")
      .execute();
    for (const { character_status, owner_status, present_owner_id, ...row } of rows) {
      const isOwned = present_owner_id === row.owner_id && owner_status !== "suspended";
      byEvent.get(row.event_id)?.push({ ...row, stands: isOwned && character_status === "active" });
    }
  }
  return byEvent;
}

export function withStatus(signUps: SignUpRow[], wanted: SignUpStatus): SignUpRow[] {
  return signUps.filter(({ status }) => status === wanted);
}

/** Whether this risk puts no more at stake than the one that its owner signed up to. */
export function accepts(signUp: SignUpRow, risk: Risk | undefined): boolean {
  const accepted = { injuries: signUp.accepts_injuries === 1, death: signUp.accepts_death === 1 };
  return staysWithin(risk ?? {}, accepted);
}

export function recordSignUp(
  { record }: WriteContext,
  event: EventKey,
  signUp: Pick<SignUpRow, "character_id" | "character_name" | "owner_id">,
  change: { before?: string; after: string },
): void {
  const { character_id: id, character_name: name, owner_id: ownerId } = signUp;
  record({ resource: "characters", id, name, ownerId }, { label: event.name, ...change });
}

/** Tells each owner a sentence about their own character. */
export function tellEach(
  context: WriteContext,
  event: EventKey,
  signUps: SignUpRow[],
  say: (signUp: SignUpRow) => string,
): Promise<void> {
  const link = linkTo(event);
  return notify(
    context,
    signUps.map((signUp) => ({ to: signUp.owner_id, kind: "event", text: say(signUp), link })),
  );
}

/** Tells everyone who signed up, once each. `news` follows the event's name. */
export function tellAll(
  context: WriteContext,
  event: EventKey,
  signUps: SignUpRow[],
  news: string,
): Promise<void> {
  const to = signUps.map(({ owner_id }) => owner_id);
  return notify(context, { to, kind: "event", text: `${event.name} ${news}`, link: linkTo(event) });
}

export async function removeSignUps(
  context: WriteContext,
  event: EventKey,
  signUps: SignUpRow[],
  after: string,
): Promise<void> {
  for (const signUp of signUps) {
    recordSignUp(context, event, signUp, { before: STANDING_WORDS[signUp.status], after });
  }
  for (const ids of batches(signUps.map(({ id }) => id))) {
    await context.tx.deleteFrom("event_sign_ups").where("id", "in", ids).execute();
  }
}

/**
 * Until the start, drops the sign-ups that no longer stand and, unless the event is called off, gives
 * each free place to whoever has waited longest. Returns the sign-ups that stand.
 */
export async function settlePlaces(context: WriteContext, eventId: string): Promise<SignUpRow[]> {
  const { tx, now } = context;
  const select = tx.selectFrom("events").selectAll().where("id", "=", eventId);
  const event = await select.executeTakeFirstOrThrow();
  const all = (await loadSignUps(tx, [eventId])).get(eventId) ?? [];
  const [signUps, lapsed] = partition(all, ({ stands }) => stands);
  if (event.starts_at !== null && event.starts_at > now) {
    await removeSignUps(context, event, lapsed, "No longer signed up");
  }
  if (stageOf(event, now) !== "upcoming") return signUps;

  const free = (event.places ?? MAX_SIGN_UPS) - withStatus(signUps, "placed").length;
  const promoted = withStatus(signUps, "waiting").slice(0, Math.max(free, 0));
  for (const ids of batches(promoted.map(({ id }) => id))) {
    const update = tx.updateTable("event_sign_ups").set({ status: "placed" });
    await update.where("id", "in", ids).execute();
  }
  for (const signUp of promoted) {
    signUp.status = "placed";
    const change = { before: STANDING_WORDS.waiting, after: STANDING_WORDS.placed };
    recordSignUp(context, event, signUp, change);
  }
  await tellEach(
    context,
    event,
    promoted,
    ({ character_name }) => `${character_name} now has a place in ${event.name}.`,
  );
  return signUps;
}

async function settleEventsOf(
  context: WriteContext,
  column: "character_id" | "owner_id",
  values: string[],
): Promise<void> {
  for (const batch of batches(values)) {
    const events = await context.tx
      .selectFrom("event_sign_ups")
      .innerJoin("events", "events.id", "event_sign_ups.event_id")
      .select("events.id")
      .distinct()
      .where(column, "in", batch)
      .where("starts_at", ">", context.now)
      .orderBy("events.id")
      .execute();
    for (const { id } of events) await settlePlaces(context, id);
  }
}

/** A character that dies, retires or changes hands gives up its places. Erasing a user retires theirs. */
export function freePlacesOfChanged(context: WriteContext, changes: PostedChange[]): Promise<void> {
  const ids = changes
    .filter(
      ({ before, after }) => before.status !== after.status || before.owner_id !== after.owner_id,
    )
    .map(({ after }) => after.id);
  return settleEventsOf(context, "character_id", ids);
}

export function freePlacesOfUser(context: WriteContext, userId: string): Promise<void> {
  return settleEventsOf(context, "owner_id", [userId]);
}
