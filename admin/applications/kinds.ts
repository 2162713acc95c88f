import type { UseQueryResult } from "@tanstack/react-query";
import { findGame, groupsOf } from "../../server/engine/groups.ts";
import {
  applicationFields,
  CHARACTER_KIND,
  type Fields,
  type Game,
  inputFields,
} from "../../server/engine/index.ts";
import type { Application, ApplicationStatus } from "../../server/features/applications/api.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { humanize, type ListFilter, useApi, useRules } from "../kit/index.ts";

export type KindName = Pick<Application, "source" | "kind">;

const STATUSES: ApplicationStatus[] = [
  "pending",
  "changes_requested",
  "approved",
  "denied",
  "withdrawn",
  "closed",
  "undone",
];

export function makesCharacter({ source, kind }: KindName): boolean {
  return source === "applications" && kind === CHARACTER_KIND;
}

/** What the applicant fills in, unless it is a respec or the rules have dropped the kind. */
export function fieldsOf(game: Game, name: KindName): Fields | undefined {
  const { source, kind } = name;
  if (makesCharacter(name)) return applicationFields(game, kind);
  if (source === "respec") return undefined;
  const isDeclared = game[source].some(({ id }) => id === kind);
  return isDeclared ? inputFields(game, source, kind, "player") : undefined;
}

/** An application's game, unless the rules have dropped it. */
export function useGameOf(application: Application): Game | undefined {
  return findGame(useRules(), application.game);
}

export function useCharacter(id: string | null): UseQueryResult<CharacterRecord> {
  return useApi("/characters/{id}", { id });
}

export function applicationFilters(games: Game[]): ListFilter[] {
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
  return [
    {
      source: "status",
      label: "Status",
      choices: STATUSES.map((id) => ({ id, label: humanize(id) })),
    },
    { source: "kind", label: "Kind", choices: [...labels].map(([id, label]) => ({ id, label })) },
    ...(games.length > 1 ? [{ source: "game", label: "Game", choices: games }] : []),
  ];
}
