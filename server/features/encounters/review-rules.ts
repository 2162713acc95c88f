import { npcFrom, risksOf, staysWithin } from "../../engine/encounters/index.ts";
import {
  type Field,
  findSheetViolations,
  type Game,
  labelOf,
  mapEntries,
  rowsOf,
  sheetFields,
  UNKNOWN_ROW,
} from "../../engine/index.ts";
import { joinForm, playRulesOf } from "../../engine/procedure/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { type Context, Pace, type RuleFinding } from "../../runtime/index.ts";
import { carriesBetween } from "../games/index.ts";
import {
  type ActorRow,
  actorsWith,
  type LoadedEncounter,
  type PlayableEncounter,
} from "./encounter.ts";
import { encountersFromRows, withRules } from "./load.ts";

function tableOf(field: Field): string | undefined {
  if (field.type === "track") return field.marks;
  return "table" in field ? field.table : undefined;
}

/** What a field can hold under an encounter's rules, and could not under the next. */
function lostFrom(games: [Game, Game], id: string, was: Field, is: Field | undefined): string[] {
  const table = tableOf(was);
  if (is?.type !== was.type || tableOf(is) !== table) return [`the field ${labelOf(was, id)}`];
  if (was.type === "record" && is.type === "record") {
    return Object.entries(was.fields).flatMap(([name, part]) =>
      lostFrom(games, name, part, is.fields[name]),
    );
  }
  const [before = [], after = []] = games.map((game) => (table ? rowsOf(game, table) : []));
  const rows = before.filter((row) => !after.some((kept) => kept.id === row.id));
  const inside = "of" in was && "of" in is ? lostFrom(games, id, was.of, is.of) : [];
  return [...rows.map(({ label }) => label), ...inside];
}

/** It plays by its own rules, but writes to sheets that are held to the live ones. */
function neededToEnd(encounter: PlayableEncounter, next: Game): string[] {
  if (!actorsWith(encounter, "waiting", "in").some(({ character_id }) => character_id)) return [];
  const { game } = encounter.setting;
  const { lastingFields } = playRulesOf(game);
  return game.sheet
    .filter(({ id }) => lastingFields.includes(id))
    .flatMap((field) => lostFrom([game, next], field.id, field, sheetFields(next)[field.id]));
}

/** Retired rows are not offered, and still work for those who chose them. */
function withRetired(game: Game): Game {
  const rows = mapEntries(game.rows, (table) => table.map((row) => ({ ...row, retired: false })));
  return { ...game, rows };
}

function usesDroppedRow(next: Game, { npc_sheet }: ActorRow): boolean {
  if (!npc_sheet) return false;
  const npc = npcFrom(next, JSON.parse(npc_sheet));
  return findSheetViolations(next, npc).some(({ rule }) => rule === UNKNOWN_ROW);
}

/** A draft is rebuilt under the live rules. What its actors chose or hold may be secret. */
function neededToStart(encounter: LoadedEncounter, next: Game): string[] {
  const { risk } = encounter.setting;
  const { properties = {} } = joinForm(withRetired(next), true);
  const lost = actorsWith(encounter, "in").flatMap((actor) => {
    const choseDropped = Object.entries<string>(JSON.parse(actor.input)).some(
      ([name, value]) => properties[name]?.enum?.includes(value) === false,
    );
    return choseDropped || usesDroppedRow(next, actor) ? `something that ${actor.name} has` : [];
  });
  return risksOf(next).some(({ id }) => id === risk.id) ? lost : [`${risk.label} risk`, ...lost];
}

async function neededBy(
  context: Context,
  encounter: LoadedEncounter,
  rules: RuleSet,
): Promise<string[]> {
  const next = rules.games.find(({ id }) => id === encounter.game);
  if (next && encounter.status === "draft") return neededToStart(encounter, next);
  const playable = await withRules(context, encounter);
  return next ? neededToEnd(playable, next) : [`the game ${playable.setting.game.label}`];
}

function whyRefused(encounter: LoadedEncounter, lost: string[]): string | null {
  const isDraft = encounter.status === "draft";
  if (lost.length === 0) return null;
  const [need, wayOut] = isDraft ? ["start", "cancel the draft"] : ["end", "wait until it is over"];
  const list = [...new Set(lost)].join(", ");
  return `The encounter "${encounter.name}" needs what these rules drop in order to ${need}: ${list}. Keep that, with "retired: true", or ${wayOut}.`;
}

/** A draft starts under the live rules, so they must not put more at stake than its players accepted. */
function whyRiskier(encounter: LoadedEncounter, rules: RuleSet): string | null {
  const { risk } = encounter.setting;
  const game = rules.games.find(({ id }) => id === encounter.game);
  const next = game && risksOf(game).find(({ id }) => id === risk.id);
  const isJoined = actorsWith(encounter, "in").some(({ character_id }) => character_id);
  if (encounter.status !== "draft" || !isJoined || !next || staysWithin(next, risk)) return null;
  return `Players have joined the encounter "${encounter.name}" at ${risk.label} risk, and these rules put more at stake there. Start it first, or cancel the draft.`;
}

/** Vetoes rules under which a draft could not start as it was agreed, or a running encounter could not end. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const rows = await context.db
    .selectFrom("encounters")
    .selectAll()
    .where("status", "in", ["draft", "active"])
    .orderBy("id")
    .execute();
  const carried = carriesBetween(context.rules, next).flatMap(([{ id }, carry]) =>
    carry.touchesSheets ? id : [],
  );
  const findings: RuleFinding[] = [];
  const pace = new Pace();
  for (const encounter of await encountersFromRows(rows, context)) {
    if (pace.isDue) await pace.pause();
    const message = carried.includes(encounter.game)
      ? `The encounter "${encounter.name}" is open, and plays with ids that these rules change on sheets. Wait until it is over, or cancel it.`
      : (whyRefused(encounter, await neededBy(context, encounter, next)) ??
        whyRiskier(encounter, next));
    if (!message) continue;
    findings.push({ verdict: "veto", message, resource: "encounters", record_id: encounter.id });
  }
  return findings;
}
