import { fixedText } from "../../server/engine/book/index.ts";
import type { Action } from "../../server/engine/format/action.ts";
import type { Contests, EncounterRules } from "../../server/engine/format/encounter.ts";
import type { Turns } from "../../server/engine/format/turns.ts";
import { type Game, labelOf } from "../../server/engine/index.ts";
import {
  type Article,
  type BookRow,
  entryRow,
  folded,
  introOf,
  nameOf,
  passage,
  row,
} from "./book.ts";

function moveLabel(game: Game, id: string): string {
  return game.moves.find((move) => move.id === id)?.label ?? id;
}

function contestRows(contests: Contests, game: Game): BookRow[] {
  const { move, defeat, actor_wins_ties, rounds, conclusions = {} } = contests;
  const ties = actor_wins_ties
    ? "Go to whoever aimed at the other, if only one did"
    : "Nobody wins";
  const ways = Object.values(conclusions).flatMap((way) => nameOf(way.label, way));
  const due = rounds === undefined ? [] : passage(`After round ${fixedText(game, rounds) ?? "…"}:`);
  return [
    row("Each round", passage(moveLabel(game, move), contests, "move")),
    row("Ties", passage(ties, contests, "actor_wins_ties")),
    row("To the loser, by the margin", passage(moveLabel(game, defeat), contests, "defeat")),
    ...(ways.length > 0 ? [row("Staff can conclude it", due, ways)] : []),
  ];
}

const ORDERS: Record<Turns["order"], string> = {
  initiative: "One after another, by initiative",
  sides: "One side after another",
  any: "One at a time, in any order",
  together: "Everyone at once",
};

function turnRows({ turns, won }: EncounterRules): BookRow[] {
  const highest = turns?.by?.join(", then ");
  return [
    ...(turns
      ? [
          row(
            "Turns",
            passage(ORDERS[turns.order], turns, "order"),
            introOf(turns),
            folded(highest ? `Highest first: ${highest}` : "", turns, "by"),
          ),
        ]
      : []),
    ...(won === undefined ? [] : [row("How a side wins", folded(String(won)))]),
  ];
}

function actionRows(
  { actions = {}, turns }: EncounterRules,
  by: Action["by"],
  game: Game,
): BookRow[] {
  const budgets = Object.entries(turns?.budgets ?? {}).flatMap(([id, budget]) =>
    budget.table ? (game.rows[budget.table] ?? []) : { id, label: labelOf(budget, id) },
  );
  return Object.entries(actions)
    .filter(([, action]) => (action.by ?? "owner") === by)
    .map(([id, action]) => {
      const budget = budgets.find(({ id }) => id === action.spends);
      const cost =
        budget &&
        `Costs: ${action.amount === undefined ? "" : `${fixedText(game, action.amount) ?? "some"} × `}${budget.label}.`;
      return entryRow(
        { id, ...action },
        introOf(action),
        passage(cost, action, "spends", "amount"),
      );
    });
}

export function encounterArticles(game: Game): Article[] {
  const { encounters } = game;
  if (!encounters) return [];
  const { moves, contests, notes = {}, closing_move } = encounters;
  const listed = moves?.map((id) => moveLabel(game, id)).join(" · ");
  const rows = [
    ...(listed ? [row("Moves", passage(listed, encounters, "moves"))] : []),
    ...(contests ? contestRows(contests, game) : []),
    ...Object.values(notes).map((note) => {
      const writer = `Written by ${note.by === "owner" ? "the player who rolled" : "staff"}.`;
      return row(nameOf(note.label, note), introOf(note), passage(writer, note, "by"));
    }),
    ...(closing_move ? [row("At the end", passage(moveLabel(game, closing_move)))] : []),
  ];
  const articles = [
    {
      id: "encounters",
      title: encounters.label,
      intro: introOf(encounters),
      rows: [...turnRows(encounters), ...rows],
    },
    { id: "actions", title: "Actions", intro: [], rows: actionRows(encounters, "owner", game) },
    {
      id: "tools",
      title: "A manager's tools",
      intro: [],
      rows: actionRows(encounters, "staff", game),
    },
  ];
  return articles.filter((article, position) => position === 0 || article.rows.length > 0);
}
