// An application that has not been submitted exists only in this browser, as a form's draft.

import { findGame } from "../../../server/engine/groups.ts";
import { CHARACTER_KIND } from "../../../server/engine/rules/platform.ts";
import type { WaitingItem } from "../../../server/runtime/api.ts";
import type { ActionInput } from "../../client/calls.ts";
import { humanize, useApi, useRules } from "../../kit/index.ts";
import { draftKeys, readDraft } from "../../schema-form/drafts.ts";
import { applyLink } from "./apply-link.ts";

export type ApplyRequest = Omit<ActionInput<"applications", "create">, "data">;

/** What tells one form from another: its request, the application it copies, and its link's choices. */
type FormName = [request: ApplyRequest, from: string | null, picks: [string, string | null][]];

const MARK = "apply";

export function applyDraftKey(...name: FormName): string {
  return JSON.stringify([MARK, ...name]);
}

function unfinishedForms(): { key: string; name: FormName }[] {
  const keys = draftKeys().filter((key) => key.startsWith(`["${MARK}",`));
  const forms = keys.sort().map((key) => ({ key, name: JSON.parse(key).slice(1) as FormName }));
  // Release 0.1.0 kept picks without their names, and no link leads back to such a form.
  return forms.filter(({ name: [, , picks] }) => picks.every(Array.isArray));
}

/** For the dashboard. A draft that can no longer be submitted is left out. */
export function useUnfinishedApplications(): WaitingItem[] {
  const rules = useRules();
  const forms = unfinishedForms();
  const ids = forms.flatMap(({ name: [request] }) => request.character_id ?? []);
  const filter = { id: ids, played: true, status: "active" };
  const { data: characters } = useApi("/characters", { filter }, { enabled: ids.length > 0 });

  return forms.flatMap(({ key, name: [request, from, picks] }) => {
    const { source = "applications", kind, character_id } = request;
    const game = findGame(rules, request.game);
    const character = characters?.find(({ id }) => id === character_id);
    if (!game || (character_id && !character)) return [];
    const declared = source === "respec" ? undefined : game[source].find(({ id }) => id === kind);
    const isBuiltIn = source === "respec" || kind === CHARACTER_KIND;
    if (declared ? declared.retired : !isBuiltIn) return [];

    const { name } = readDraft(key) ?? {};
    const label = declared?.label ?? game.group?.label ?? humanize(kind);
    const what = typeof name === "string" && name.trim() ? `${label}: ${name}` : label;
    return {
      key,
      label: "You have an unfinished application",
      detail: character ? `${what}, for ${character.name}` : what,
      games: [game.id],
      link: applyLink({ ...Object.fromEntries(picks), ...request, from }),
    };
  });
}
