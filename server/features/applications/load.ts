import { type Fields, findGame } from "../../engine/index.ts";
import type { Context } from "../../runtime/index.ts";
import { batches, type Db, type Row } from "../../store/index.ts";
import type { StaffNote } from "../characters/api.ts";
import { loadCharacters } from "../characters/index.ts";
import type { Turn } from "../comments/api.ts";
import { carrierTo, type PastGame, pastRules } from "../games/index.ts";
import { suspendedAmong, userNames } from "../users/index.ts";
import { type Forms, formFilledIn, formsOf } from "./answers.ts";
import type { Decision, Hold, Revision, RuleReview } from "./api.ts";
import { carryAnswers, carryForm } from "./carry-over.ts";
import { holdOf } from "./hold.ts";
import type { Submitted } from "./judge.ts";
import type { KindName } from "./kinds.ts";
import { reviewOf } from "./rule-review.ts";
import { OPEN } from "./status.ts";
import { applicationTurns } from "./turns.ts";

/** An application whole and unfiltered. */
export interface ApplicationRow extends Row<"applications">, Submitted {
  author_name: string;
  author_suspended: boolean;
  turn: Turn | null;
  revisions: Revision[];
  forms: Forms;
  decisions: (Decision & { actor_id: string })[];
  notes: StaffNote[];
  taken: Hold | null;
  review: RuleReview | null;
}

type Log = "application_revisions" | "application_decisions" | "application_notes";

/** One log's rows for these applications, oldest first, by application. */
async function readLog<Name extends Log>(
  db: Db,
  table: Name,
  ids: string[],
): Promise<Map<string, Row<Name>[]>> {
  const logs = new Map<string, Row<Name>[]>(ids.map((id) => [id, []]));
  for (const batch of batches(ids)) {
    const select = db.selectFrom(table as Log).selectAll();
    for (const row of await select.where("application_id", "in", batch).orderBy("id").execute()) {
      logs.get(row.application_id)?.push(row as Row<Name>);
    }
  }
  return logs;
}

function revisionOf(row: Row<"application_revisions">): Revision {
  const { number, action, response, created_at, rules_hash } = row;
  return { number, action, data: JSON.parse(row.data), response, created_at, rules_hash };
}

/** One kind of application's forms and answers, in today's ids. */
interface Reader {
  forms: Forms;
  read(revision: Revision): Revision;
}

export function readerOf({ rules }: Context, past: PastGame[], kind: KindName): Reader {
  const game = findGame(rules, kind.game);
  const carryFrom = game ? carrierTo(game, past) : () => undefined;
  const written = formsOf(past, kind);
  const forms = [...written].map(([hash, form]): [string, Fields] => {
    const carry = carryFrom(hash);
    return [hash, carry ? carryForm(carry, kind, form) : form];
  });
  return {
    forms: new Map(forms),
    read(revision) {
      const [carry, form = {}] = [carryFrom(revision.rules_hash), written.get(revision.rules_hash)];
      return carry
        ? { ...revision, data: carryAnswers(carry, kind, form, revision.data) }
        : revision;
    },
  };
}

export async function loadApplications(
  rows: Row<"applications">[],
  context: Context,
): Promise<ApplicationRow[]> {
  const { db } = context;
  const ids = rows.map(({ id }) => id);
  const revisions = await readLog(db, "application_revisions", ids);
  const decisions = await readLog(db, "application_decisions", ids);
  const notes = await readLog(db, "application_notes", ids);
  const characters = await loadCharacters(
    context,
    rows.flatMap((row) => row.character_id ?? []),
  );
  const names = await userNames(db, [
    ...rows.flatMap((row) => [row.author_id, row.taken_by]),
    ...[...decisions.values()].flat().map((decision) => decision.actor_id),
    ...[...notes.values()].flat().map((note) => note.author_id),
  ]);
  const nameOf = (userId: string): string => names.get(userId) ?? "";
  const suspended = await suspendedAmong(
    db,
    rows.map((row) => row.author_id),
  );
  const turns = await applicationTurns(context, rows);
  const past = await pastRules(context);
  const readers = new Map<string, Reader>();

  const loaded: ApplicationRow[] = [];
  for (const row of rows) {
    const kind = `${row.game} ${row.source} ${row.kind}`;
    const reader = readers.get(kind) ?? readerOf(context, past, row);
    readers.set(kind, reader);
    const { forms } = reader;
    const history = (revisions.get(row.id) ?? []).map(revisionOf).map(reader.read);
    const data = history.at(-1)?.data ?? {};
    const submitted = {
      ...row,
      data,
      rolled: JSON.parse(row.rolled_stats ?? "[]"),
      filledIn: formFilledIn(forms, history, row.revision),
      character: characters.get(row.character_id ?? ""),
    };
    loaded.push({
      ...submitted,
      author_name: nameOf(row.author_id),
      author_suspended: suspended.has(row.author_id),
      turn: turns.get(row.id) ?? null,
      revisions: history,
      forms,
      decisions: (decisions.get(row.id) ?? []).map(
        ({ id: _id, application_id: _application, ...decision }) => ({
          ...decision,
          actor_name: nameOf(decision.actor_id),
        }),
      ),
      notes: (notes.get(row.id) ?? []).map(({ id, author_id, text, created_at }) => ({
        id,
        author_id,
        author_name: nameOf(author_id),
        text,
        created_at,
      })),
      taken: holdOf(context, row, nameOf),
      review: OPEN.includes(row.status) ? await reviewOf(context, submitted) : null,
    });
  }
  return loaded;
}
