import type { UseQueryResult } from "@tanstack/react-query";
import { findGame } from "../../server/engine/groups.ts";
import {
  applicationFields,
  CHARACTER_KIND,
  type Fields,
  type Game,
  inputFields,
} from "../../server/engine/index.ts";
import type { Application } from "../../server/features/applications/api.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { useRecord, useRules } from "../kit/index.ts";

export type KindName = Pick<Application, "source" | "kind">;

export function makesCharacter({ source, kind }: KindName): boolean {
  return source === "applications" && kind === CHARACTER_KIND;
}

export function isOpen({ status }: Application): boolean {
  return status === "pending" || status === "changes_requested";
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
  return useRecord("characters", id);
}
