import { appealsFeature } from "./features/appeals/index.ts";
import { applicationsFeature } from "./features/applications/index.ts";
import { auditFeature } from "./features/audit/index.ts";
import { type BackupOptions, backupsFeature } from "./features/backups/index.ts";
import { bestiaryFeature } from "./features/bestiary/index.ts";
import { charactersFeature } from "./features/characters/index.ts";
import { commentsFeature } from "./features/comments/index.ts";
import { discordFeature } from "./features/discord/index.ts";
import { encountersFeature } from "./features/encounters/index.ts";
import { eventsFeature } from "./features/events/index.ts";
import { groupsFeature } from "./features/groups/index.ts";
import { importsFeature } from "./features/imports/index.ts";
import { inboxFeature } from "./features/inbox/index.ts";
import { ledgerFeature } from "./features/ledger/index.ts";
import { portraitsFeature } from "./features/portraits/index.ts";
import { privacyFeature } from "./features/privacy/index.ts";
import { proposalsFeature } from "./features/proposals/index.ts";
import { reportsFeature } from "./features/reports/index.ts";
import { rosterFeature } from "./features/roster/index.ts";
import { rulesFeature, rulesSource } from "./features/rules/index.ts";
import { scenesFeature } from "./features/scenes/index.ts";
import { scheduleFeature } from "./features/schedule/index.ts";
import { settingsFeature } from "./features/settings/index.ts";
import { usersFeature } from "./features/users/index.ts";
import { workbenchFeature } from "./features/workbench/index.ts";
import {
  createLog,
  type Feature,
  openRuntime,
  type Runtime,
  type Services,
  secureDice,
} from "./runtime/index.ts";
import { loadSamples } from "./samples/index.ts";
import { openStore } from "./store/index.ts";

export interface AppOptions
  extends Partial<Pick<Services, "clock" | "dice" | "log" | "publicUrl">>,
    BackupOptions {
  /** A SQLite file or a `postgres://` URL. */
  db: string;
  /** A folder shaped like `schema/`. */
  rules: string;
  /** Where Discord is. Tests give a fake. */
  discordSite?: string;
  extraFeatures?: Feature[];
}

export interface App {
  runtime: Runtime;
  close(): Promise<void>;
}

/** The one list of features. Its type is inferred, since `api.ts` reads every route from it. */
export function featuresOf(options: AppOptions) {
  return [
    usersFeature(loadSamples),
    settingsFeature,
    backupsFeature(options),
    auditFeature,
    rulesFeature(options.rules),
    charactersFeature,
    portraitsFeature,
    rosterFeature,
    ledgerFeature,
    inboxFeature,
    privacyFeature,
    scenesFeature,
    eventsFeature,
    importsFeature,
    groupsFeature,
    applicationsFeature,
    commentsFeature,
    appealsFeature,
    proposalsFeature,
    scheduleFeature,
    bestiaryFeature,
    encountersFeature,
    reportsFeature,
    workbenchFeature,
    discordFeature(options.discordSite, options.publicUrl),
  ];
}

export async function openApp(options: AppOptions): Promise<App> {
  const { clock = (): Date => new Date(), dice = secureDice, log = createLog("warn") } = options;
  const rules = rulesSource(options.rules);
  const features: Feature[] = [...featuresOf(options), ...(options.extraFeatures ?? [])];

  const store = await openStore(options.db);
  const services = { store, rules, clock, dice, log, publicUrl: options.publicUrl };
  try {
    return { runtime: await openRuntime(services, features), close: store.close };
  } catch (error) {
    await store.close();
    throw error;
  }
}
