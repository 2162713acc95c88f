import type { Role } from "../engine/rules/platform.ts";
import {
  type Caller,
  contextFor,
  execute,
  type ListQuery,
  notFound,
  type Runtime,
} from "../runtime/index.ts";

/** None of them has a password, so nobody can sign in as one. */
export const PEOPLE = {
  admin: { name: "Sample admin", role: "admin" },
  reviewer: { name: "Sample reviewer", role: "reviewer" },
  ash: { name: "Sample player Ash", role: "player" },
  birch: { name: "Sample player Birch", role: "player" },
  cedar: { name: "Sample player Cedar", role: "player" },
  elm: { name: "Sample player Elm", role: "player" },
  fir: { name: "Sample player Fir", role: "player" },
} satisfies Record<string, { name: string; role: Role }>;

/** `owner` is whoever set the community up. They get characters too, to try the player's side. */
export type Person = keyof typeof PEOPLE | "owner";

export type StoryStep = (stage: Storyteller) => Promise<unknown>;

export interface Story {
  game: string;
  /** How many days ago, and what happened then. */
  days: [daysAgo: number, ...steps: StoryStep[]][];
}

/** Runs the real actions for one game's story, and knows its records by name. */
export class Storyteller {
  readonly #ids = new Map<string, string>();
  readonly #players = new Map<string, Person>();

  constructor(
    readonly runtime: Runtime,
    readonly game: string,
    readonly people: ReadonlyMap<Person, Caller>,
  ) {}

  /** Runs an action such as `events/apply`. */
  async act<Answer = { id: string }>(
    person: Person,
    path: string,
    { id, body }: { id?: string | number; body?: object },
  ): Promise<Answer> {
    const action = this.runtime.features
      .flatMap((feature) => feature.actions ?? [])
      .find(({ resourceName, name }) => `${resourceName}/${name}` === path);
    if (!action) throw notFound(`action as ${path}`);
    const request = { caller: this.caller(person), id, body };
    return (await execute<Answer>(this.runtime, action, request)).answer;
  }

  /** The newest record that matches, as the sample admin sees it. */
  async newest<Found = { id: string }>(name: string, filter: ListQuery["filter"]): Promise<Found> {
    const resource = this.runtime.features
      .flatMap((feature) => feature.resources ?? [])
      .find((candidate) => candidate.name === name);
    const context = await contextFor(this.runtime, this.caller("admin"));
    const found = await resource?.list(context, { filter, sort: ["id", "DESC"], range: [0, 0] });
    if (!found?.records[0]) throw notFound(`record in ${name}`);
    return found.records[0] as Found;
  }

  remember(name: string, id: string, player?: Person): void {
    this.#ids.set(name, id);
    if (player) this.#players.set(name, player);
  }

  idOf(name: string): string {
    return known(this.#ids, name);
  }

  playerOf(name: string): Person {
    return known(this.#players, name);
  }

  caller(person: Person): Caller {
    return known(this.people, person);
  }
}

/** What a refused step should have made is missing, which refuses the steps that build on it. */
function known<Key extends string, Value>(map: ReadonlyMap<Key, Value>, key: Key): Value {
  const value = map.get(key);
  if (value === undefined) throw notFound(`sample as "${key}"`);
  return value;
}
