import {
  applicationFields,
  CHARACTER_KIND,
  type Fields,
  findGame,
  type Game,
  inputFields,
  nearest,
} from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { invalid } from "../../runtime/index.ts";
import type { KindSource } from "./api.ts";
import { RESPEC, respecFields } from "./respec/form.ts";

/** Something to apply for: a new character, a declared kind, a purchase or a respec. */
export interface ApplicationKind {
  game: Game;
  source: KindSource;
  id: string;
  label: string;
  description?: string | undefined;
  retired?: boolean | undefined;
  /** Staff may attach a correction to its approval. */
  ruling?: boolean | undefined;
}

export interface KindName {
  game: string;
  source: KindSource;
  kind: string;
}

export function makesCharacter({ source, id }: Pick<ApplicationKind, "source" | "id">): boolean {
  return source === "applications" && id === CHARACTER_KIND;
}

function declaredKinds(game: Game, source: KindSource): ApplicationKind[] {
  if (source === RESPEC) {
    return game.purchases.length > 0 ? [{ game, source, id: RESPEC, label: "Respec" }] : [];
  }
  const kinds: ApplicationKind[] = game[source].map((declared) => ({ ...declared, game, source }));
  if (source === "purchases" || kinds.some(makesCharacter)) return kinds;
  const { label = "Character", description, retired } = game.group ?? {};
  return [{ game, source, id: CHARACTER_KIND, label, description, retired }, ...kinds];
}

/** What can be applied for today by filling in one of the game's forms. */
export function openKinds(game: Game): ApplicationKind[] {
  const reviewed = game.purchases.filter(({ review }) => review).map(({ id }) => id);
  const purchases = declaredKinds(game, "purchases").filter(({ id }) => reviewed.includes(id));
  return [...declaredKinds(game, "applications"), ...purchases].filter(({ retired }) => !retired);
}

/** The kind that a new application names, or a 422 on the field `kind`. */
export function requireOpenKind(
  game: Game,
  id: string,
  source: KindSource | undefined,
): ApplicationKind {
  const kinds = [...openKinds(game), ...declaredKinds(game, RESPEC)];
  const kind = kinds.find((open) => open.id === id && open.source === (source ?? open.source));
  if (kind) return kind;
  const purchase = game.purchases.find((candidate) => candidate.id === id && !candidate.retired);
  if (purchase && !purchase.review) {
    throw invalid({ kind: `"${purchase.label}" needs no review. Buy it from the sheet.` });
  }
  const ids = kinds.map((open) => open.id);
  const suggestion = nearest(id, ids);
  const hint = suggestion ? `Did you mean "${suggestion}"?` : `It takes: ${ids.join(", ")}.`;
  throw invalid({ kind: `${game.label} takes no application for "${id}". ${hint}` });
}

/** A stored application's kind, unless these rules have dropped it. */
export function findKind(rules: RuleSet, name: KindName): ApplicationKind | undefined {
  const game = findGame(rules, name.game);
  return game && declaredKinds(game, name.source).find(({ id }) => id === name.kind);
}

/** A stored application's kind, or a 422 if it can no longer be granted. */
export function requireKind(rules: RuleSet, name: KindName): ApplicationKind {
  const kind = findKind(rules, name);
  if (!kind || kind.retired) throw invalid("The rules no longer have this kind of application.");
  return kind;
}

/** What the applicant fills in. */
export function fieldsOf({ game, source, id }: ApplicationKind): Fields {
  if (source === RESPEC) return respecFields(game.purchases);
  if (source === "applications") return applicationFields(game, id);
  return inputFields(game, source, id, "player");
}

/** The rule file whose operations an approval runs. */
export function fileOf({ source }: Pick<ApplicationKind, "source">): "applications" | "purchases" {
  return source === RESPEC ? "purchases" : source;
}
