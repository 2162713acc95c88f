import { NOT_DICE, readDice } from "../dice.ts";
import { isRequired } from "../fields/limits.ts";
import type { Game } from "../format/game.ts";
import { unknownName } from "../formula/mistake.ts";
import type { Site } from "../formula/site.ts";
import { CHARACTER_KIND } from "../rules/platform.ts";

/** What one file of a character's or a group's rules assumes of another, outside any formula. */
export function checkSheetRules(game: Game, site: Site): void {
  checkCharacterKind(game, site.at("applications", CHARACTER_KIND));
  checkOnlyMovesRoll(game, site);
  checkInputNames(game, site);
  checkWhoRerolls(game, site);
  checkApplicantsCanAsk(game, site);
  checkSharedIds(game, site);
  checkPrices(game, site);
  checkRewards(game, site);
  checkRolledStats(game, site);
}

/** The same for the files that a game has only once. */
export function checkGame(game: Game, site: Site): void {
  checkTimeZone(game.time_zone, site.at("game", "time_zone"));
  if (game.scenes) checkEarnable(game, game.scenes.currency, site.at("scenes", "currency"));
  checkDiceCells(game, site);
  checkRisks(game, site.at("tables", "risks", "columns"));
  for (const [id, { table, row, field }] of Object.entries(game.carry_over ?? {})) {
    if (field ? table || row : !table)
      site.at("carry_over", id).report('Give either "table" or "field".');
  }

  const checks = game.checks.map(({ id }) => id);
  for (const { id, check, sheet } of game.examples) {
    const at = site.at("examples", id);
    if ((check === undefined) === (sheet === undefined))
      at.report('Give either "check" or "sheet".');
    if (check !== undefined && !checks.includes(check)) {
      at.at("check").report(unknownName(`There is no check "${check}".`, check, checks));
    }
  }
}

function checkTimeZone(timeZone: string | undefined, site: Site): void {
  if (timeZone === undefined) return;
  try {
    new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    const known = Intl.supportedValuesOf("timeZone");
    site.report(
      unknownName(`"${timeZone}" is not a time zone, as Europe/Berlin is.`, timeZone, known),
    );
  }
}

function checkEarnable(game: Game, id: string, site: Site): void {
  const currency = game.currencies.find((candidate) => candidate.id === id);
  const known = game.currencies.map((candidate) => candidate.id);
  if (!currency) site.report(unknownName(`There is no currency "${id}".`, id, known));
  else if (currency.events_only) site.report(`Only events grant ${currency.label}.`);
}

function checkRewards(game: Game, site: Site): void {
  for (const { id, rewards = {} } of game.moves) {
    for (const currency of Object.keys(rewards))
      checkEarnable(game, currency, site.at("moves", id, "rewards", currency));
  }
}

function checkDiceCells({ tables, rows }: Game, site: Site): void {
  for (const { id, columns = {} } of tables) {
    for (const [name, column] of Object.entries(columns)) {
      if (column.type !== "text" || !column.dice) continue;
      const wrong = rows[id]?.filter(
        (row) => typeof row[name] === "string" && !readDice(row[name]),
      );
      for (const row of wrong ?? []) site.at(id, row.id, name).report(`"${name}" ${NOT_DICE}.`);
    }
  }
}

function checkRolledStats({ sheet, checks }: Game, site: Site): void {
  for (const field of sheet) {
    const { id, rolled } = field;
    if (!rolled) continue;
    const at = site.at("sheet", id, "rolled");
    const check = checks.find((each) => each.id === rolled.check);
    const isNumber = (field.type === "map" ? field.of : field).type === "number";
    if (!isNumber || field.start !== undefined || field.earned) {
      at.report(
        'Only a number, or a map of numbers, is rolled, and it has no "start" and is not "earned".',
      );
    } else if (!check) {
      const known = checks.map((each) => each.id);
      at.at("check").report(
        unknownName(`There is no check "${rolled.check}".`, rolled.check, known),
      );
    } else if (
      Object.values(check.input).some(isRequired) ||
      typeof check.values?.[rolled.value] !== "object"
    ) {
      at.report(
        `This needs a check that asks for nothing, and has a labelled value "${rolled.value}".`,
      );
    }
  }
}

const RISK_FLAGS = ["acknowledgement", "injuries", "death", "staff_only", "needs_event"];

function checkRisks({ tables }: Game, site: Site): void {
  const { columns = {} } = tables.find(({ id }) => id === "risks") ?? {};
  for (const name of RISK_FLAGS.filter((flag) => columns[flag] && columns[flag].type !== "flag")) {
    site
      .at(name)
      .report(`"${name}" must be true or false, because encounters read it. Give it "type: flag".`);
  }
}

function checkCharacterKind(game: Game, site: Site): void {
  const kind = game.applications.find(({ id }) => id === CHARACTER_KIND);
  for (const key of ["values", "checks", "requires", "cost", "effects"] as const) {
    if (kind?.[key]) site.at(key).report("A new character's rules belong in creation.yaml.");
  }
  for (const { id } of game.sheet) {
    if (kind?.input?.[id]) site.at("input", id).report(`The sheet asks for "${id}" already.`);
  }
}

/** Everything but a move is previewed before it is done, and a preview is given no dice. */
function checkOnlyMovesRoll(game: Game, site: Site): void {
  const rolling = game.checks.filter((check) => check.dice).map(({ id }) => id);
  for (const kind of [
    "purchases",
    "applications",
    "follow_ups",
    "corrections",
    "outcomes",
  ] as const) {
    for (const { id, checks } of game[kind]) {
      for (const [name, use] of Object.entries(checks ?? {})) {
        if (rolling.includes(use.check))
          site.at(kind, id, "checks", name).report("Only a move can roll dice.");
      }
    }
  }
}

/** A request gives these beside an operation's own input. */
const REQUEST_NAMES = ["version", "ids", "purchase", "move", "correction", "reason"];
const PLAY_NAMES = ["follow_up", "reroll", "says", "action", "actor_id", "target_id"];

function checkInputNames(game: Game, site: Site): void {
  for (const kind of ["purchases", "moves", "follow_ups", "corrections"] as const) {
    const isPlayed = kind === "moves" || kind === "follow_ups";
    const names = isPlayed ? [...REQUEST_NAMES, ...PLAY_NAMES] : REQUEST_NAMES;
    for (const { id, input = {} } of game[kind]) {
      for (const name of names.filter((taken) => taken in input)) {
        site
          .at(kind, id, "input", name)
          .report(`An input cannot be called "${name}". Choose another name.`);
      }
    }
  }
}

function checkWhoRerolls(game: Game, site: Site): void {
  for (const { id, reroll, adds, by = "owner", effects, cost } of game.follow_ups) {
    const at = site.at("follow_ups", id, "by");
    if ((reroll || adds) && by !== "owner")
      at.report("Only a character's owner re-rolls or adds to a roll.");
    else if (by === "anyone" && (effects || cost)) at.report("Not just anyone may change a sheet.");
  }
}

function checkApplicantsCanAsk(game: Game, site: Site): void {
  for (const kind of ["applications", "purchases"] as const) {
    for (const { id, input = {} } of game[kind]) {
      const unfillable = Object.entries(input).filter(
        ([, field]) => field.staff && isRequired(field),
      );
      for (const [name] of unfillable) {
        site
          .at(kind, id, "input", name)
          .report("A player cannot fill in a staff input, so it needs a default.");
      }
    }
  }
}

/** An event's row names a column by its id alone, as an application does its kind. */
function checkSharedIds(game: Game, site: Site): void {
  const currencies = game.currencies.map(({ id }) => id);
  for (const { id } of game.outcomes.filter((column) => currencies.includes(column.id))) {
    site
      .at("outcomes", id)
      .report(`"${id}" is a currency, and so a column of events already. Choose another id.`);
  }
  const kinds = [CHARACTER_KIND, ...game.applications.map(({ id }) => id)];
  for (const { id } of game.purchases.filter((purchase) => kinds.includes(purchase.id))) {
    site.at("purchases", id).report(`"${id}" is a kind of application already. Choose another id.`);
  }
}

/** What an import reads to fill in the numbers of a list's records. */
function checkPrices(game: Game, site: Site): void {
  for (const list of game.sheet) {
    if (list.type !== "list" || list.of.type !== "record") continue;
    for (const [name, field] of Object.entries(list.of.fields)) {
      if (field.type !== "number") continue;
      const at = site.at("sheet", list.id, "of", "fields", name);
      if (field.priced_by) checkPricedBy(game, field.priced_by, name, at.at("priced_by"));
      checkPaidFrom(game, field.paid_from ?? [], at.at("paid_from"));
    }
  }
}

function checkPricedBy({ checks }: Game, id: string, value: string, site: Site): void {
  const check = checks.find((each) => each.id === id);
  const known = checks.map((each) => each.id);
  if (!check) site.report(unknownName(`There is no check "${id}".`, id, known));
  else if (check.dice || !check.values?.[value])
    site.report(`This needs a check without dice that has a value "${value}".`);
}

function checkPaidFrom({ sheet }: Game, names: string[], site: Site): void {
  const pools = sheet
    .filter(({ type, start }) => type === "number" && start !== undefined)
    .map(({ id }) => id);
  for (const [index, name] of names.entries()) {
    if (pools.includes(name)) continue;
    const message = `There is no number field "${name}" with a start.`;
    site.at(index).report(unknownName(message, name, pools));
  }
}
