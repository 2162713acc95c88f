import type { Contests } from "../../server/engine/format/encounter.ts";
import type { Game } from "../../server/engine/index.ts";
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
  return [{ title: encounters.label, intro: introOf(encounters), rows }];
}
