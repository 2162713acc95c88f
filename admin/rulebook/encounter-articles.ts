import type { Action } from "../../server/engine/format/action.ts";
import type { Contests, EncounterRules } from "../../server/engine/format/encounter.ts";
import type { Turns } from "../../server/engine/format/turns.ts";
import { type Game, labelOf } from "../../server/engine/index.ts";
import { formulaWords, gameNames, type Place } from "../../server/engine/words/index.ts";
import { type Article, type BookRow, introOf, nameOf, passage, row } from "./book.ts";

function moveLabel({ game }: Place, id: string): string {
  return game.moves.find((move) => move.id === id)?.label ?? id;
}

function contestRows(contests: Contests, place: Place): BookRow[] {
  const { move, defeat, actor_wins_ties, rounds, conclusions = {} } = contests;
  const ties = actor_wins_ties
    ? "Go to whoever aimed at the other, if only one did"
    : "Nobody wins";
  const ways = Object.values(conclusions).flatMap((way) => nameOf(way.label, way));
  const due = rounds === undefined ? [] : passage(`After: ${formulaWords(rounds, place)}`);
  return [
    row("Each round", passage(moveLabel(place, move), contests, "move")),
    row("Ties", passage(ties, contests, "actor_wins_ties")),
    row("To the loser, by the margin", passage(moveLabel(place, defeat), contests, "defeat")),
    ...(ways.length > 0 ? [row("Staff can conclude it", due, ways)] : []),
  ];
}

const ORDERS: Record<Turns["order"], string> = {
  initiative: "One after another, by initiative",
  sides: "One side after another",
  any: "One at a time, in any order",
  together: "Everyone at once",
};

function turnRows({ turns, won }: EncounterRules, place: Place): BookRow[] {
  const highest = turns?.by?.map((formula) => formulaWords(formula, place)).join(", then ");
  return [
    ...(turns
      ? [
          row(
            "Turns",
            passage(ORDERS[turns.order], turns, "order"),
            passage(highest && `Highest first: ${highest}`, turns, "by"),
            introOf(turns),
          ),
        ]
      : []),
    ...(won === undefined ? [] : [row("A side wins if", passage(formulaWords(won, place)))]),
  ];
}

function actionRows(
  { actions = {}, turns }: EncounterRules,
  by: Action["by"],
  { game }: Place,
): BookRow[] {
  const budgets = Object.entries(turns?.budgets ?? {}).flatMap(([id, budget]) =>
    budget.table ? (game.rows[budget.table] ?? []) : { id, label: labelOf(budget, id) },
  );
  return Object.values(actions)
    .filter((action) => (action.by ?? "owner") === by)
    .map((action) => {
      const budget = budgets.find(({ id }) => id === action.spends);
      const cost =
        budget &&
        `Costs: ${action.amount === undefined ? "" : `${action.amount} × `}${budget.label}.`;
      return row(
        nameOf(action.label, action),
        introOf(action),
        passage(cost, action, "spends", "amount"),
      );
    });
}

export function encounterArticles(game: Game): Article[] {
  const { encounters } = game;
  if (!encounters) return [];
  const place = { game, names: gameNames(game) };
  const { moves, contests, notes = {}, closing_move } = encounters;
  const listed = moves?.map((id) => moveLabel(place, id)).join(" · ");
  const rows = [
    ...(listed ? [row("Moves", passage(listed, encounters, "moves"))] : []),
    ...(contests ? contestRows(contests, place) : []),
    ...Object.values(notes).map((note) => {
      const writer = `Written by ${note.by === "owner" ? "the player who rolled" : "staff"}.`;
      return row(nameOf(note.label, note), introOf(note), passage(writer, note, "by"));
    }),
    ...(closing_move ? [row("At the end", passage(moveLabel(place, closing_move)))] : []),
  ];
  const articles = [
    {
      title: encounters.label,
      intro: introOf(encounters),
      rows: [...turnRows(encounters, place), ...rows],
    },
    { title: "Actions", intro: [], rows: actionRows(encounters, "owner", place) },
    { title: "A manager's tools", intro: [], rows: actionRows(encounters, "staff", place) },
  ];
  return articles.filter((article, position) => position === 0 || article.rows.length > 0);
}
