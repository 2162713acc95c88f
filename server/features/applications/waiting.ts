import { sumBy } from "es-toolkit";
import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can, mayDealWith, stakesOf } from "../../runtime/index.ts";
import { takenBy } from "./resource.ts";
import { linkTo, OPEN } from "./status.ts";
import { applicationTurns } from "./turns.ts";

async function toReview(context: Context): Promise<WaitingItem[]> {
  const { db, viewer } = context;
  if (!can(viewer, "applications.review") || !can(viewer, "staff.view")) return [];
  const byGame = await db
    .selectFrom("applications")
    .select((eb) => [
      "game",
      eb.fn.countAll<number>().as("count"),
      eb.fn
        .countAll<number>()
        .filterWhere(takenBy("me", eb, context))
        .as("mine"),
      eb.fn.min("submitted_at").as("since"),
    ])
    .where("status", "=", "pending")
    .$if(!mayDealWith(viewer, viewer.id), (select) =>
      select
        .where("author_id", "!=", viewer.id)
        .where((eb) =>
          eb("character_id", "is", null).or("character_id", "not in", stakesOf(viewer)),
        ),
    )
    .groupBy("game")
    .orderBy("since")
    .execute();
  const [oldest] = byGame;
  if (!oldest) return [];
  const count = sumBy(byGame, (game) => game.count);
  const mine = sumBy(byGame, (game) => game.mine);
  const detail = mine > 0 ? `You have taken ${mine}.` : undefined;
  return [
    {
      key: "applications.review",
      label: count === 1 ? "Application to review" : "Applications to review",
      count,
      detail,
      games: byGame.map(({ game }) => game),
      since: oldest.since,
      link: "/review",
    },
  ];
}

async function ownOpen(context: Context): Promise<WaitingItem[]> {
  const { db, viewer } = context;
  const open = await db
    .selectFrom("applications")
    .selectAll()
    .where("author_id", "=", viewer.id)
    .where("status", "in", OPEN)
    .orderBy("updated_at")
    .execute();
  const turns = await applicationTurns(context, open);
  return open.map((application) => {
    const isReturned = application.status === "changes_requested";
    const isAsked = turns.get(application.id) === "player";
    const pending = isAsked ? "Staff asked you a question" : "Your application is with staff";
    return {
      key: `applications.${application.id}`,
      label: isReturned ? "Changes were requested" : pending,
      detail: application.title,
      games: [application.game],
      since: application.updated_at,
      link: linkTo(application),
      tone: isReturned || isAsked ? "warning" : "normal",
    };
  });
}

export async function waiting(context: Context): Promise<WaitingItem[]> {
  return [...(await toReview(context)), ...(await ownOpen(context))];
}
