import { type Game, labelOf } from "../../server/engine/index.ts";
import { type Article, introOf, labelIn, nameOf, passage, row } from "./book.ts";
import { fieldLines } from "./rule-rows.ts";

export function tradesArticles({ trades, currencies, sheet }: Game): Article[] {
  if (!trades || trades.retired) return [];
  const things = [
    ...(trades.currencies ?? []).map((id) => labelIn(currencies, id)),
    ...Object.entries(trades.fields ?? {}).flatMap(([id, { when, retired }]) =>
      retired ? [] : `${when === undefined ? "" : "some "}${labelIn(sheet, id)}`,
    ),
  ];
  const review = trades.review
    ? "Staff approve each one."
    : "It is done as soon as the other side accepts.";
  const own = trades.own_characters
    ? "They may trade with each other."
    : "Nothing passes between them.";
  const rows = [
    row("What can change hands", passage(things.join(", "), trades, "currencies", "fields")),
    row("Review", passage(review, trades, "review")),
    row("One player's characters", passage(own, trades, "own_characters")),
  ];
  return [{ id: "trades", title: "Gifts and trades", intro: introOf(trades), rows }];
}

export function scheduleArticles({ schedule = {}, moves }: Game): Article[] {
  const rows = Object.values(schedule).map((entry) => {
    const otherwise = entry.otherwise
      ? ` If that cannot be done: ${labelIn(moves, entry.otherwise)}.`
      : "";
    const text = `As each ${entry.every} begins: ${labelIn(moves, entry.move)}.${otherwise}`;
    return row(
      nameOf(entry.label, entry),
      passage(text, entry, "every", "move", "otherwise"),
      introOf(entry),
    );
  });
  return rows.length > 0 ? [{ id: "schedule", title: "On a schedule", intro: [], rows }] : [];
}

export function monsterArticles(game: Game): Article[] {
  const rows = Object.entries(game.monster ?? {}).map(([id, field]) =>
    row(nameOf(labelOf(field, id), field), fieldLines(game, field)),
  );
  return rows.length > 0 ? [{ id: "monster", title: "A monster's sheet", intro: [], rows }] : [];
}

export function rolesArticles({ group }: Game): Article[] {
  if (!group) return [];
  const rows = Object.values(group.roles).map((role) => {
    const rights = [
      (role.sees || role.spends) && "Sees its private fields and its history.",
      role.spends && "Buys, trades and makes moves for it.",
      role.invites && "Invites and removes members.",
    ];
    const text = rights.filter(Boolean).join(" ") || "Has no rights in it.";
    return row(nameOf(role.label, role), passage(text, group, "roles"), introOf(role));
  });
  const most = passage(
    group.most_members !== undefined && `It has up to ${group.most_members} members.`,
    group,
    "most_members",
  );
  return [{ id: "roles", title: "Roles", intro: [...introOf(group), ...most], rows }];
}
