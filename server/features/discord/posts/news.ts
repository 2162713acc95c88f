import { isDeepStrictEqual } from "node:util";
import { bold, literal } from "../../../discord-text.ts";
import { CHARACTER_KIND } from "../../../engine/index.ts";
import type { Context, FinishedAction } from "../../../runtime/index.ts";
import type { Row } from "../../../store/index.ts";
import { gameOf } from "../../games/index.ts";
import { mentionable } from "../accounts/account.ts";
import { read } from "../console.ts";
import { consoleLink, mention } from "../message.ts";
import type { Post } from "./outbox.ts";

const SUBMISSIONS = ["create", "resubmit"];
const DECISIONS = ["approve", "deny", "request_changes", "undo_approval"];

/**
 * No onlooker can read an application, and even its kind may betray a hidden power. So these
 * columns only steer a post, which tells no more than that there is one, and in which game.
 */
type Steering = Pick<
  Row<"applications">,
  "id" | "game" | "kind" | "status" | "author_id" | "character_id"
>;

async function applicationsOf(
  { db }: Context,
  { resource, name, ids }: FinishedAction,
  actions: string[],
): Promise<Steering[]> {
  if (resource !== "applications" || !actions.includes(name)) return [];
  return db
    .selectFrom("applications")
    .select(["id", "game", "kind", "status", "author_id", "character_id"])
    .where("id", "in", ids.map(String))
    .execute();
}

export async function applicationPosts(
  context: Context,
  finished: FinishedAction,
): Promise<Post[]> {
  const what = finished.name === "create" ? "A new" : "A revised";
  return (await applicationsOf(context, finished, SUBMISSIONS)).map(({ id, game }) => ({
    lines: [
      `${what} application for ${bold(gameOf(context.rules, game).label)} awaits review.`,
      consoleLink(context, "Review it", `/applications/${id}/show`),
    ],
  }));
}

async function decisionLine(context: Context, application: Steering): Promise<string> {
  const { kind, status, character_id } = application;
  const game = bold(gameOf(context.rules, application.game).label);
  const isNewcomer = kind === CHARACTER_KIND && status === "approved" && character_id;
  const [character] = isNewcomer
    ? await read(context, "characters", { filter: { id: character_id } })
    : [];
  if (!character) return `An application for ${game} has been decided.`;
  const player = character.is_group ? "" : `, played by ${literal(character.owner_name)}`;
  return `Approved for ${game}: ${bold(character.name)}${player}.`;
}

export async function decisionPosts(context: Context, finished: FinishedAction): Promise<Post[]> {
  const posts: Post[] = [];
  for (const application of await applicationsOf(context, finished, DECISIONS)) {
    const author = await mentionable(context.db, application.author_id, "application");
    const lines = [
      await decisionLine(context, application),
      author ? `${mention(author)}, it is yours.` : "",
      consoleLink(context, "Open the application", `/applications/${application.id}/show`),
    ];
    posts.push({ lines, mentions: author ? [author] : [] });
  }
  return posts;
}

export async function payoutPosts(context: Context, finished: FinishedAction): Promise<Post[]> {
  if (finished.resource !== "events" || finished.name !== "apply") return [];
  const [event] = await read(context, "events", { filter: { id: finished.ids } });
  if (!event) return [];
  const paid = await read(context, "event_outcomes", { filter: { event_id: event.id } });
  const count = paid.length === 1 ? "1 character" : `${paid.length} characters`;
  const lines = [
    `The event ${bold(event.name)} has paid ${count}:`,
    ...paid.map((row) => `- ${bold(row.character_name)} (${literal(row.owner_name)})`),
    consoleLink(context, "See what you received", `/events/${event.id}/show`),
  ];
  return [{ lines }];
}

export async function rulePosts(context: Context, { changes }: FinishedAction): Promise<Post[]> {
  if (!changes.some((change) => change.resource === "rule_versions")) return [];
  const { rules: before, runtime, db } = context;
  const live = await runtime.rules.live(db);
  if (live.hash === before.hash) return [];
  const games = live.games
    .filter((game) => !before.games.some((old) => isDeepStrictEqual(old, game)))
    .map((game) => bold(game.label));
  const whose = games.length > 0 ? ` of ${games.join(", ")}` : "";
  const link = consoleLink(context, "See what changed", "/rule_changes");
  return [{ lines: [`The rules${whose} have changed.`, link] }];
}
