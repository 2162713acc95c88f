import { type Risk, risksOf } from "../../engine/encounters/index.ts";
import type { Game } from "../../engine/index.ts";
import { emptyState } from "../../engine/procedure/index.ts";
import { conflict, forbidden, invalid, type WriteContext } from "../../runtime/index.ts";
import { nameKey, newId } from "../../store/index.ts";
import {
  accepts,
  type EventRow,
  eventResource,
  riskOfEvent,
  type SignUpRow,
  whyNotOn,
} from "../events/index.ts";
import { displayOf } from "./display.ts";
import {
  type ActorRow,
  aboutEncounter,
  actorsWith,
  type LoadedEncounter,
  riskOf,
  settingOf,
} from "./encounter.ts";

interface Opener {
  isStaff: boolean;
  /** The event that the encounter is opened from. */
  event?: EventRow | undefined;
}

interface NewEncounter {
  game: Game;
  risk: Risk;
  name: string;
  description?: string | undefined;
  event_id?: string;
}

function needsEvent({ label }: Risk): string {
  return `${label} risk needs an event that is announced at that risk. Open the encounter from the event's page.`;
}

export function chosenRisk(game: Game, id: string | undefined, { isStaff, event }: Opener): Risk {
  const [only, other] = risksOf(game);
  if (id === undefined && other) throw invalid({ risk: "Choose the risk." });
  const risk = riskOf(game, id ?? only?.id ?? "");
  if (risk.retired) throw invalid({ risk: `${risk.label} is no longer offered.` });
  if (risk.staff_only && !isStaff)
    throw forbidden(`Only staff open an encounter at ${risk.label} risk.`);
  // An event that names no risk is at its game's only one.
  const isAnnounced = event !== undefined && (event.risk === risk.id || !other);
  if (risk.needs_event && !isAnnounced) throw invalid({ risk: needsEvent(risk) });
  return risk;
}

export async function eventOf(
  context: WriteContext,
  { event_id }: LoadedEncounter,
): Promise<EventRow | undefined> {
  return event_id === null ? undefined : eventResource.require(context, event_id);
}

/** Whether this sign-up lets staff enter its character at this risk, without asking. */
export function agreesTo(signUp: SignUpRow, risk: Risk): boolean {
  return signUp.status === "placed" && accepts(signUp, risk);
}

/** Their owners signed up for its event, and never joined this encounter themselves. */
export function enteredBySignUp(encounter: LoadedEncounter): ActorRow[] {
  const { event_id, created_by } = encounter;
  if (event_id === null) return [];
  return actorsWith(encounter, "in").filter(
    ({ owner_id, added_by }) =>
      owner_id !== null && added_by === created_by && added_by !== owner_id,
  );
}

/** Since the draft was opened, its event may have been called off, changed its risk or lost someone. */
export async function refuseLapsedEvent(
  context: WriteContext,
  encounter: LoadedEncounter,
): Promise<void> {
  const event = await eventOf(context, encounter);
  if (!event) return;
  if (whyNotOn(event, context.now)) throw conflict(`Its event, ${event.name}, was called off.`);
  const { risk } = encounter.setting;
  if (risk.needs_event && riskOfEvent(context.rules, event)?.id !== risk.id) {
    throw conflict(`Its event, ${event.name}, is no longer at ${risk.label} risk.`);
  }
  for (const { name, character_id } of enteredBySignUp(encounter)) {
    const signUp = event.sign_ups.find((it) => it.stands && it.character_id === character_id);
    if (!signUp) {
      throw conflict(`${name} is no longer signed up for ${event.name}. Withdraw it first.`);
    }
    // It may have left and signed up again, at the back or for less.
    if (!agreesTo(signUp, risk)) {
      throw conflict(`${name} no longer has a place at ${risk.label} risk. Withdraw it first.`);
    }
  }
}

/** Makes an empty draft, and gives its id. */
export async function addEncounter(context: WriteContext, given: NewEncounter): Promise<string> {
  const { rules, viewer, now, tx } = context;
  const { game, risk, description = "", event_id = null } = given;
  const state = emptyState();
  const setting = settingOf(game, risk.id, []);
  const name = given.name.trim();
  const row = { id: newId(), game: game.id, name, name_key: nameKey(name), written_by: viewer.id };
  await tx
    .insertInto("encounters")
    .values({
      ...row,
      description,
      event_id,
      risk: risk.id,
      status: "draft",
      created_by: viewer.id,
      created_at: now,
      updated_at: now,
      rules_hash: rules.hash,
      state: JSON.stringify(state),
      display: JSON.stringify(displayOf({ status: "draft", state, setting })),
      waits: "[]",
      changed_at: "{}",
      steps: 0,
      dice_drawn: 0,
    })
    .execute();
  context.record(aboutEncounter(row), { label: "Risk", after: risk.label, visibility: "public" });
  return row.id;
}
