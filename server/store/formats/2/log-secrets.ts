// A log entry of format 1 does not say which move wrote it. So it is held to every move and
// follow-up that could have, and the strictest of them counts.

import type { LoggedCheck, Secret, Words } from "../../../engine/encounters/index.ts";
import { labelOf } from "../../../engine/fields/limits.ts";
import { deepVisibility, maySee, strictest } from "../../../engine/fields/visibility.ts";
import type { Game } from "../../../engine/format/game.ts";
import type { Operation } from "../../../engine/format/operation.ts";
import { Secrecy } from "../../../engine/operations/secrecy.ts";
import type { Visibility } from "../../../engine/rules/platform.ts";

/** A part of a sentence as it is stored: `word` is a place among the entry's words. */
type StoredPart =
  | string
  | { word?: number; text?: string; secret?: Secret; parts?: StoredPart[]; otherwise?: string };

interface Content {
  parts: StoredPart[];
  checks?: LoggedCheck[];
}

interface About {
  game: Game;
  actorId: string;
  npc: boolean;
}

interface Candidate {
  source: Operation;
  secrecy: Secrecy;
}

export function withSecrets(content: Content, words: Words[], about: About): Content {
  const [, second, told] = content.parts;
  if (typeof second === "string" && second.startsWith("'s next roll. ")) {
    return withSecretTerms(content, second, about);
  }
  if (second !== ": " || typeof told !== "object" || !content.checks) return content;

  const summary = told.parts?.[0] ?? told;
  const text =
    typeof summary === "string" ? summary : (summary.text ?? words[summary.word ?? -1]?.text);
  const candidates = candidatesFor(content.checks, text ?? "", about);
  const visibility = strictest([
    told.secret?.visibility,
    ...candidates.map(({ secrecy }) => secrecy.ofSummary()),
  ]);
  const [only, other] = candidates;
  const otherwise = told.otherwise ?? (only && !other ? only.source.label : "A move");
  const hidden = { secret: { actor_id: about.actorId, visibility }, parts: [summary], otherwise };
  return {
    ...content,
    parts: visibility === "public" ? content.parts : content.parts.with(2, hidden),
    checks: content.checks.map((check) => withSecretInputs(check, candidates, about)),
  };
}

function candidatesFor(checks: LoggedCheck[], text: string, { game, npc }: About): Candidate[] {
  const made = checks.map(({ result }) => result.check);
  const all = (["moves", "follow_ups"] as const).flatMap((kind) =>
    game[kind]
      .filter((source) => couldMake(source, made))
      .map((source) => ({ source, secrecy: new Secrecy(game, { kind, id: source.id, npc }) })),
  );
  const worded = all.filter(({ source }) => couldSay(source, text));
  // Text that was erased fits none.
  return worded.length > 0 ? worded : all;
}

function couldMake({ checks = {} }: Operation, made: string[]): boolean {
  const uses = Object.values(checks);
  return (
    made.every((id) => uses.some(({ check }) => check === id)) &&
    uses.every(({ check, when }) => when !== undefined || made.includes(check))
  );
}

function couldSay({ summary, label }: Operation, text: string): boolean {
  if (summary === undefined) return text === label;
  const literals = summary.split(/\{[^{}]*\}/);
  return (
    text.startsWith(literals[0] ?? "") &&
    text.endsWith(literals.at(-1) ?? "") &&
    literals.every((literal) => text.includes(literal))
  );
}

function withSecretInputs(check: LoggedCheck, candidates: Candidate[], about: About): LoggedCheck {
  const inputs = candidates.flatMap(({ source, secrecy }) =>
    Object.entries(source.checks ?? {})
      .filter(([, use]) => use.check === check.result.check)
      .flatMap(([id]) => secrecy.ofInputs(id)),
  );
  const secrets = [...check.secrets];
  for (const { input, visibility } of inputs) {
    const marked = secrets.filter((each) => each.input === input);
    if (maySee(strictest(marked.map(({ secret }) => secret.visibility)), visibility)) continue;
    secrets.push({ input, secret: { actor_id: about.actorId, visibility } });
  }
  return { ...check, secrets };
}

/** The terms that a manager set were written as one text, whoever their inputs were for. */
function withSecretTerms(content: Content, text: string, { game, actorId }: About): Content {
  const levels: Visibility[] = game.moves
    .flatMap(({ input = {} }) => Object.entries(input))
    .filter(([name, field]) => text.includes(`${labelOf(field, name)}: `))
    .map(([, field]) => deepVisibility(field));
  const secret = { actor_id: actorId, visibility: strictest(levels) };
  if (secret.visibility === "public") return content;
  const hidden = { secret, parts: [text], otherwise: "'s next roll is adjusted." };
  return { ...content, parts: content.parts.with(1, hidden) };
}
