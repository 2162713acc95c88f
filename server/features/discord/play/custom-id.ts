// All that a click needs is in its component's id or in the database, so any server can answer it.
import { type Context, forbidden, sha256 } from "../../../runtime/index.ts";

const TAG_LENGTH = 12;

/** What a component does, and the words that it carries. */
interface Verbs {
  home: [page: number];
  open: [resource: string, id: string, page?: number];
  start: [resource: string, id: string, task: string, seen: string];
  turn: [form: string, page: number];
  edit: [form: string, page: number, field: string, argument: number];
  ask: [form: string, page: number, field: string];
  send: [form: string, values: string];
}

export type Verb = keyof Verbs;

/** Stands for any value within Discord's 100 characters, and gives nothing of it away. */
export function tagOf(value: unknown): string {
  return sha256(JSON.stringify(value)).slice(0, TAG_LENGTH);
}

export function customId<Chosen extends Verb>(
  { viewer }: Context,
  verb: Chosen,
  ...words: Verbs[Chosen]
): string {
  return [tagOf(viewer.id), verb, ...words].join(" ");
}

/** The verb and its words, for the user whom the component was drawn for and nobody else. */
export function readCustomId({ viewer }: Context, id: string): [Verb, ...string[]] {
  const [user, ...rest] = id.split(" ");
  if (user !== tagOf(viewer.id)) throw forbidden("That is someone else's. Use /play for your own.");
  return rest as [Verb, ...string[]];
}
