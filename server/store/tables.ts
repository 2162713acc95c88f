import type { Kysely, Selectable } from "kysely";
import type { StoreColumn } from "./table.ts";
import { applicationTables } from "./tables/applications.ts";
import { auditTables } from "./tables/audit.ts";
import { backupTables } from "./tables/backups.ts";
import { characterTables } from "./tables/characters.ts";
import { commentTables } from "./tables/comments.ts";
import { discordTables } from "./tables/discord.ts";
import { encounterTables } from "./tables/encounters.ts";
import { eventTables } from "./tables/events.ts";
import { groupTables } from "./tables/groups.ts";
import { inboxTables } from "./tables/inbox.ts";
import { portraitTables } from "./tables/portraits.ts";
import { proposalTables } from "./tables/proposals.ts";
import { rollTables } from "./tables/rolls.ts";
import { rosterTables } from "./tables/roster.ts";
import { ruleTables } from "./tables/rules.ts";
import { runtimeTables } from "./tables/runtime.ts";
import { sceneTables } from "./tables/scenes.ts";
import { scheduleTables } from "./tables/schedule.ts";
import { settingsTables } from "./tables/settings.ts";
import { userTables } from "./tables/users.ts";
import { workbenchTables } from "./tables/workbench.ts";

export const TABLES = [
  ...userTables,
  ...runtimeTables,
  ...auditTables,
  ...settingsTables,
  ...backupTables,
  ...ruleTables,
  ...characterTables,
  ...portraitTables,
  ...rollTables,
  ...rosterTables,
  ...groupTables,
  ...proposalTables,
  ...scheduleTables,
  ...applicationTables,
  ...inboxTables,
  ...eventTables,
  ...sceneTables,
  ...commentTables,
  ...encounterTables,
  ...workbenchTables,
  ...discordTables,
];

type ValuesOf<Columns> = {
  [Name in keyof Columns]: Columns[Name] extends StoreColumn<infer Value> ? Value : never;
};

export type Tables = { [T in (typeof TABLES)[number] as T["name"]]: ValuesOf<T["columns"]> };
export type TableName = keyof Tables;
export type Row<Name extends TableName> = Selectable<Tables[Name]>;

/** The read connection or an open transaction. */
export type Db = Kysely<Tables>;
