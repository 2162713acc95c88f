import {
  type Awaited,
  type Part,
  type Risk,
  readText,
  risksOf,
  type Setting,
  type TurnStatus,
} from "../../engine/encounters/index.ts";
import type { Game } from "../../engine/index.ts";
import { type State, standing } from "../../engine/procedure/index.ts";
import { invalid, type Target } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { Display } from "./display.ts";

export interface ActorRow extends Row<"encounter_actors"> {
  name: string;
  /** Whoever owns the character today. */
  owner_id: string | null;
  owner_name: string | null;
}

export interface TimedWait extends Awaited {
  since: string;
  /** The first version of the encounter that showed it. */
  version: number;
  due_at?: string | undefined;
}

/** An encounter whole and unfiltered. It leaves the server only through its resources. */
export interface LoadedEncounter extends Omit<Row<"encounters">, "state" | "waits" | "display"> {
  state: State;
  waits: TimedWait[];
  /** Everyone who ever joined, in that order. */
  roster: ActorRow[];
  /** As it was last saved. */
  display: Display;
  setting: Omit<Setting, "game">;
}

/** With its own version of the rules, which playing needs and reading does not. */
export interface PlayableEncounter extends LoadedEncounter {
  setting: Setting;
}

const MINUTE_MS = 60_000;

/** A wait that takes its default when the encounter's time limit, counted from now, has passed. */
export function timed(
  wait: TimedWait,
  { time_limit_minutes }: LoadedEncounter,
  now: string,
): TimedWait {
  const isLimited = wait.has_default && time_limit_minutes !== null;
  const due = isLimited ? new Date(Date.parse(now) + time_limit_minutes * MINUTE_MS) : undefined;
  return { ...wait, due_at: due?.toISOString() };
}

export function isPlayable(encounter: LoadedEncounter): encounter is PlayableEncounter {
  return "game" in encounter.setting;
}

export function riskOf(game: Game, id: string): Risk {
  const risks = risksOf(game);
  const risk = risks.find((each) => each.id === id);
  if (risk) return risk;
  const known = risks.map((each) => each.id).join(", ");
  throw invalid({ risk: `${game.label} has no risk "${id}". Its risks are: ${known}.` });
}

export function namesIn(roster: ActorRow[]): Setting["nameOf"] {
  return (id) => roster.find((actor) => actor.id === id)?.name ?? "Someone";
}

export function settingOf(game: Game, riskId: string, roster: ActorRow[]): Setting {
  return { game, risk: riskOf(game, riskId), nameOf: namesIn(roster) };
}

export function standingOf({ state, setting }: PlayableEncounter): TurnStatus {
  return standing(state, setting);
}

export function actorsWith(
  { roster }: LoadedEncounter,
  ...statuses: ActorRow["status"][]
): ActorRow[] {
  return roster.filter(({ status }) => statuses.includes(status));
}

export function requireActor(
  encounter: LoadedEncounter,
  id: string,
  ...statuses: ActorRow["status"][]
): ActorRow {
  const actor = actorsWith(encounter, ...statuses).find((each) => each.id === id);
  if (!actor) throw invalid({ actor_id: "This encounter has no such actor to do that with." });
  return actor;
}

/** Staff have a part in it, so its players neither start it nor end it by themselves. */
export function isRunByStaff(encounter: LoadedEncounter): boolean {
  const hasNpcs = actorsWith(encounter, "in").some(({ character_id }) => !character_id);
  return hasNpcs || encounter.setting.risk.staff_only === true;
}

/** Whether it has players, and all of them want to end it. */
export function haveAgreed(encounter: LoadedEncounter): boolean {
  const characters = actorsWith(encounter, "in").filter(({ character_id }) => character_id);
  return characters.length > 0 && characters.every(({ agrees_to_end }) => agrees_to_end);
}

/** A sentence of its display, as anyone reads it. */
export function publicText(
  { setting }: LoadedEncounter,
  parts: Part[] | null | undefined,
): string | null {
  return readText(parts ?? [], { sees: () => false, nameOf: setting.nameOf }) || null;
}

/** A sentence on what has begun and has no result yet, or null. */
export function unsettledIn(encounter: LoadedEncounter): string | null {
  return publicText(encounter, encounter.display.running?.unsettled);
}

/** Those whose owners have yet to accept the risk. */
export function unacknowledged({ setting }: LoadedEncounter, actors: ActorRow[]): ActorRow[] {
  if (!setting.risk.acknowledgement) return [];
  return actors.filter((actor) => actor.character_id && !actor.acknowledged);
}

export function linkTo({ id }: { id: string }): string {
  return `/encounters/${id}/show`;
}

export function aboutEncounter({
  id,
  name,
  written_by,
}: Pick<LoadedEncounter, "id" | "name" | "written_by">): Target {
  return { resource: "encounters", id, name, ownerId: written_by };
}

const STATUS_WORDS = {
  draft: "has not started",
  active: "has already started",
  completed: "is over",
  cancelled: "was cancelled",
};

export function whyNot(
  { status }: LoadedEncounter,
  ...wanted: LoadedEncounter["status"][]
): string | null {
  return wanted.includes(status) ? null : `This encounter ${STATUS_WORDS[status]}.`;
}
