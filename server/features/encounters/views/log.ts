import { readCheck, readParts } from "../../../engine/encounters/index.ts";
import {
  type Context,
  defineQuery,
  defineResource,
  malformed,
  notFound,
  Reply,
  type StreamEvent,
} from "../../../runtime/index.ts";
import { batches, type Row } from "../../../store/index.ts";
import { userNames } from "../../users/index.ts";
import type { EncounterLogEntry } from "../api.ts";
import { loadCheckReads, type ReadsByCheck } from "../check-reads.ts";
import { loadEncounters } from "../load.ts";
import { sightOf } from "../rights.ts";
import { openWords } from "../words.ts";
import { type CheckReader, discordText } from "./discord.ts";

const STREAM_BATCH = 200;

type ReadEntry = Row<"encounter_log"> &
  Pick<EncounterLogEntry, "sentence" | "checks" | "discord_text" | "seal" | "voided" | "user_name">;

async function voidedSteps({ db }: Context, encounterIds: string[]): Promise<Set<string>> {
  const voided = new Set<string>();
  for (const ids of batches(encounterIds)) {
    const rows = await db
      .selectFrom("encounter_log")
      .select(["encounter_id", "voids_step"])
      .where("encounter_id", "in", ids)
      .where("voids_step", "is not", null)
      .execute();
    for (const { encounter_id, voids_step } of rows) voided.add(`${encounter_id} ${voids_step}`);
  }
  return voided;
}

async function readersOf(context: Context, ids: string[]): Promise<Map<string, CheckReader>> {
  const readers = new Map<string, CheckReader>();
  const known = new Map<string, ReadsByCheck>();
  for (const encounter of await loadEncounters(context, ids)) {
    const key = `${encounter.rules_hash} ${encounter.game}`;
    const reads = known.get(key) ?? (await loadCheckReads(context.db, encounter));
    known.set(key, reads);
    const { nameOf } = encounter.setting;
    readers.set(encounter.id, { reads, nameOf, sees: sightOf(encounter, context.viewer) });
  }
  return readers;
}

async function readEntries(rows: Row<"encounter_log">[], context: Context): Promise<ReadEntry[]> {
  const readers = await readersOf(
    context,
    rows.map((row) => row.encounter_id),
  );
  const voided = await voidedSteps(context, [...readers.keys()]);
  const names = await userNames(
    context.db,
    rows.map((row) => row.user_id),
  );
  return rows.flatMap((row) => {
    const reader = readers.get(row.encounter_id);
    if (!reader) return [];
    const { parts, checks = [], seal = null } = openWords(row);
    const isVoided = voided.has(`${row.encounter_id} ${row.step}`);
    const posted = discordText({ parts, checks }, reader, isVoided);
    return {
      ...row,
      sentence: readParts(parts, reader),
      checks: checks.map((check) =>
        readCheck(reader.reads[check.result.check] ?? {}, check, reader.sees),
      ),
      discord_text: seal ? `${posted}\n> Seal: ${seal}` : posted,
      seal,
      voided: isVoided,
      user_name: names.get(row.user_id) ?? "",
    };
  });
}

export const encounterLog = defineResource<"encounter_log", EncounterLogEntry, ReadEntry>({
  name: "encounter_log",
  noun: "log entry",
  table: "encounter_log",
  permission: "signed_in",
  load: readEntries,
  fields: {
    public: {
      encounter_id: true,
      step: true,
      round: true,
      kind: true,
      text: ({ sentence }) => sentence.map(({ text }) => text).join(""),
      sentence: true,
      checks: true,
      discord_text: true,
      dice: (row) => JSON.parse(row.dice),
      seal: true,
      voided: true,
      voids_step: true,
      user_name: true,
      as_manager: (row) => row.as_manager === 1,
      created_at: true,
      rules_hash: true,
    },
  },
  filters: { encounter_id: "encounter_id", kind: "kind", round: "round", step: "step" },
  sorts: { created_at: "id", step: "id", round: "round" },
  defaultSort: ["id", "ASC"],
  csv: () => ({
    Time: (entry) => entry.created_at,
    Round: (entry) => entry.round,
    Entry: (entry) => entry.text,
    Dice: (entry) =>
      entry.dice.map(({ number, sides, face }) => `#${number} d${sides}: ${face}`).join(", "),
    Voided: (entry) => entry.voided,
    By: (entry) => entry.user_name,
  }),
});

async function entriesAfter(context: Context, id: string, lastId = "0"): Promise<StreamEvent[]> {
  if (!/^\d{1,15}$/.test(lastId)) throw malformed("Last-Event-ID must be the id of a log entry.");
  const { db } = context;
  const exists = await db
    .selectFrom("encounters")
    .select("id")
    .where("id", "=", id)
    .executeTakeFirst();
  if (!exists) throw notFound("encounter");
  const later = await db
    .selectFrom("encounter_log")
    .select("id")
    .where("encounter_id", "=", id)
    .where("id", ">", Number(lastId))
    .orderBy("id")
    .limit(STREAM_BATCH)
    .execute();
  const rows = await encounterLog.find(
    context,
    later.map((row) => row.id),
  );
  return rows.map((row) => ({
    id: row.id,
    event: "entry",
    data: encounterLog.present(row, context),
  }));
}

export const logStream = defineQuery({
  path: "/encounters/{id}/stream",
  summary: "Follows an encounter's log, from its beginning or after `Last-Event-ID`.",
  permission: "signed_in",
  produces: "text/event-stream",
  run: ({ id }) => new Reply({ events: (context, lastId) => entriesAfter(context, id, lastId) }),
});
