import type { ReactElement } from "react";
import { SearchInput, SelectInput } from "react-admin";
import { groupsOf } from "../../server/engine/groups.ts";
import { CHARACTER_KIND, type Game } from "../../server/engine/index.ts";
import type { ApplicationStatus } from "../../server/features/applications/api.ts";
import { choicesFrom } from "../lists/index.ts";

const STATUSES: ApplicationStatus[] = [
  "pending",
  "changes_requested",
  "approved",
  "denied",
  "withdrawn",
  "closed",
  "undone",
];

export function applicationFilters(games: Game[]): ReactElement[] {
  const sheets = games.flatMap((game) => [game, ...groupsOf(game)]);
  const kinds = sheets.flatMap((game) => [
    ...game.applications,
    ...game.purchases.filter(({ review }) => review),
  ]);
  const labels = new Map([
    [CHARACTER_KIND, games.some((game) => game.group_sheets) ? "Character or group" : "Character"],
  ]);
  for (const { id, label } of kinds) if (id !== CHARACTER_KIND) labels.set(id, label);
  if (sheets.some(({ purchases }) => purchases.length > 0)) labels.set("respec", "Respec");
  const choices = [...labels].map(([id, label]) => ({ id, label }));
  const game = <SelectInput key="game" source="game" label="Game" choices={games} />;
  return [
    <SearchInput key="q" source="q" placeholder="Search" alwaysOn />,
    <SelectInput
      key="status"
      source="status"
      label="Status"
      choices={choicesFrom(STATUSES)}
      alwaysOn
    />,
    <SelectInput key="kind" source="kind" label="Kind" choices={choices} alwaysOn />,
    ...(games.length > 1 ? [game] : []),
  ];
}
