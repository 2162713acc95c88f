// Several people fill in forms at once. So a form that was opened at an older version is still
// taken, unless something that it is about has changed since. Those things are its topics.

import { readActor } from "../../engine/encounters/index.ts";
import type { LoadedEncounter } from "./encounter.ts";
import { ONLOOKER } from "./rights.ts";

export type Topic =
  /** The risk, and whether it has started. */
  | "terms"
  /** Who takes part, and how each is placed. */
  | "roster"
  /** Anything in play. */
  | "play"
  /** An actor as its owner sees it, and as anyone does. */
  | `own ${string}`
  | `seen ${string}`
  /** The last use of one of a manager's tools, and one actor's last use of one action. */
  | `tool ${string}`
  | `answer ${string}`;

type Versions = Partial<Record<Topic | "all", number>>;

/** How each topic stands, as text to compare. */
export function topicsOf(encounter: LoadedEncounter): Map<Topic, string> {
  const { display, roster, risk, status } = encounter;
  const placed = roster.filter(({ status }) => status === "in" || status === "waiting");
  const places = placed.map(({ id, status, input, owner_id }) => [id, status, input, owner_id]);
  const topics = new Map<Topic, unknown>([
    ["terms", [risk, status]],
    ["roster", places],
  ]);
  for (const actor of display.board.actors) {
    // A boon from an ally is no reason to think again.
    const conditions = actor.conditions.filter(({ tone }) => tone !== "good");
    topics.set(`own ${actor.id}`, { ...actor, conditions });
    topics.set(
      `seen ${actor.id}`,
      readActor({ ...actor, facts: [] }, { sees: ONLOOKER, nameOf: String }),
    );
  }
  for (const [topic, value] of topics) topics.set(topic, JSON.stringify(value));
  return topics as Map<Topic, string>;
}

/** What to store in `changed_at`, with these topics changed by the request in hand. */
export function withChanges({ changed_at, version }: LoadedEncounter, topics: Topic[]): string {
  const versions: Versions = JSON.parse(changed_at ?? JSON.stringify({ all: version }));
  for (const topic of topics) versions[topic] = version + 1;
  return JSON.stringify(versions);
}

export function isUnchanged(
  { changed_at }: LoadedEncounter,
  version: number,
  topics: Topic[],
): boolean {
  if (changed_at === null) return false;
  const versions: Versions = JSON.parse(changed_at);
  return (["all", "terms", ...topics] as const).every((topic) => (versions[topic] ?? 0) <= version);
}

/** The actors that a request names, as a target or by one of their entries. */
export function namedActors({ roster }: LoadedEncounter, input: Record<string, unknown>): Topic[] {
  const ids = Object.values(input)
    .flat()
    .map((value) => typeof value === "string" && value.split("/")[0]);
  return roster.filter(({ id }) => ids.includes(id)).map(({ id }): Topic => `seen ${id}`);
}

/** For an action whose form is about these topics, and about any actor that it names. */
export function about(...topics: Topic[]): {
  stillCurrent(
    encounter: LoadedEncounter,
    version: number,
    input: Record<string, unknown>,
  ): boolean;
} {
  return {
    stillCurrent: (encounter, version, input) =>
      isUnchanged(encounter, version, [...topics, ...namedActors(encounter, input)]),
  };
}
