import Type from "typebox";
import { type Game, member, sameValue } from "../../../engine/index.ts";
import { defineAction, invalid, type Line, type WriteContext } from "../../../runtime/index.ts";
import { MAX_ROWS, RowFaults, SPREADSHEET } from "../../../spreadsheet/index.ts";
import { batches } from "../../../store/index.ts";
import { type Character, loadCharacters } from "../../characters/index.ts";
import { gameOf } from "../../games/index.ts";
import { cellOf, cellText } from "../cells.ts";
import { type Award, columnsOf } from "../columns.ts";
import {
  awardOf,
  type EntryContext,
  type OutcomeEntry,
  Outcomes,
  readEntries,
} from "../entries.ts";
import { type EventRow, eventResource } from "../event-resource.ts";
import { readFile } from "../file.ts";
import {
  isWaiting,
  loadOutcomes,
  newOutcome,
  type Outcome,
  saveOutcomes,
  touchEvent,
} from "../outcomes.ts";
import { type DuePayment, workOut } from "../pay.ts";

type Listing = WriteContext & { subject: EventRow };

function awardLines(game: Game, before: Award, after: Award): Line[] {
  return columnsOf(game).map((column) => {
    const { label, visibility, operation } = column;
    const shown = (award: Award): Line["after"] => {
      const row = { award, grants: [] };
      return operation ? cellText(game, column, row) || null : Number(cellOf(column, row) ?? 0);
    };
    return { label, before: shown(before), after: shown(after), visibility, personal: !!operation };
  });
}

/** About the row and not the character, whose history begins with the payout. */
function note(context: Listing, { id }: Outcome, character: Character, lines: Line[]): void {
  const { name, owner_id: ownerId } = character;
  context.record({ resource: "event_outcomes", id, name, ownerId }, ...lines);
}

/** What a column that the rules have dropped or retired held is let go. */
function stillAwarded(game: Game, { award }: Outcome): Award {
  const live = columnsOf(game).filter(({ retired }) => !retired);
  return Object.fromEntries(live.map(({ id }) => [id, member(award, id)]));
}

/** A row that was paid may be sent again as it is, so that a whole list can be. */
function sortOut(
  context: Listing,
  listed: Map<string, Outcome>,
  entry: OutcomeEntry,
  faults: RowFaults,
): DuePayment[] {
  const { place, character } = entry;
  const game = gameOf(context.rules, context.subject.game);
  const outcome = listed.get(character.id) ?? newOutcome(context.subject.id, character.id, {});
  if (isWaiting(outcome)) {
    return [{ place, character, outcome, award: awardOf(entry, stillAwarded(game, outcome)) }];
  }
  if (sameValue(awardOf(entry, outcome.award), outcome.award)) {
    note(context, outcome, character, [{ label: "Unchanged", after: `Already ${outcome.status}` }]);
  } else {
    faults.add(place, `Already ${outcome.status}, so only an amendment changes this row.`);
  }
  return [];
}

async function remove(context: Listing, outcomes: Outcome[]): Promise<void> {
  const characters = await loadCharacters(
    context,
    outcomes.map((it) => it.character_id),
  );
  for (const outcome of outcomes) {
    const character = characters.get(outcome.character_id);
    if (character) note(context, outcome, character, [{ label: "Participant", after: "Removed" }]);
  }
  for (const ids of batches(outcomes.map(({ id }) => id))) {
    await context.tx.deleteFrom("event_outcomes").where("id", "in", ids).execute();
  }
}

async function list(
  context: Listing,
  read: (reading: EntryContext) => Promise<OutcomeEntry[]>,
  others: "kept" | "removed",
): Promise<void> {
  const { tx, subject: event } = context;
  const game = gameOf(context.rules, event.game);
  const listed = await loadOutcomes(tx, event.id);
  const faults = new RowFaults();
  const paid = new Map([...listed].filter(([, outcome]) => !isWaiting(outcome)));
  const entries = await read({ game, faults, paid });
  const dues = entries.flatMap((entry) => sortOut(context, listed, entry, faults));
  workOut(game, context, dues, faults);
  faults.refuse();

  const named = new Set(entries.map(({ character }) => character.id));
  const dropped = [...listed.values()].filter(
    (outcome) => others === "removed" && isWaiting(outcome) && !named.has(outcome.character_id),
  );
  if (new Set([...listed.keys(), ...named]).size - dropped.length > MAX_ROWS) {
    throw invalid(`An event has at most ${MAX_ROWS} participants.`);
  }
  const changed = dues.filter(
    ({ outcome, award }) => !listed.has(outcome.character_id) || !sameValue(outcome.award, award),
  );
  for (const { outcome, character, award } of changed) {
    const added = listed.has(character.id) ? [] : [{ label: "Participant", after: "Added" }];
    note(context, outcome, character, [...added, ...awardLines(game, outcome.award, award)]);
  }
  await remove(context, dropped);
  await saveOutcomes(
    tx,
    changed.map(({ outcome, award }) => ({ ...outcome, award })),
  );
  await touchEvent(tx, event.id);
}

export const setOutcomes = defineAction({
  resource: eventResource,
  name: "set_outcomes",
  label: "Save outcomes",
  description: "Replaces the rows that are not yet paid. It pays nothing.",
  permission: "events.manage",
  input: Type.Object({ outcomes: Outcomes }),
  async run(context) {
    const { outcomes } = context.input;
    await list(context, (reading) => readEntries(context, outcomes, reading), "removed");
  },
});

export const importOutcomes = defineAction({
  resource: eventResource,
  name: "import",
  label: "Import outcomes",
  description: "Adds a spreadsheet's rows, and sets its columns on those already listed.",
  permission: "events.manage",
  acceptsCsv: true,
  input: Type.Object(SPREADSHEET),
  async run(context) {
    await list(context, (reading) => readFile(context, context.input, reading), "kept");
  },
});
