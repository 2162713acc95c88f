import { account } from "./account/index.ts";
import { applications } from "./applications/index.ts";
import { audit } from "./audit/index.ts";
import { bestiary } from "./bestiary/index.ts";
import { characters } from "./characters/index.ts";
import { dashboard } from "./dashboard/index.ts";
import { discord } from "./discord/index.ts";
import { encounters } from "./encounters/index.ts";
import { events } from "./events/index.ts";
import { groups } from "./groups/index.ts";
import { help } from "./help/index.ts";
import { imports } from "./imports/index.ts";
import { inbox } from "./inbox/index.ts";
import { ledger } from "./ledger/index.ts";
import { privacy } from "./privacy/index.ts";
import { proposals } from "./proposals/index.ts";
import { reports } from "./reports/index.ts";
import { rulebook } from "./rulebook/index.ts";
import { scenes } from "./scenes/index.ts";
import { schedule } from "./schedule/index.ts";
import type { Section } from "./section.ts";
import { settings } from "./settings/index.ts";
import { signIn } from "./sign-in/index.ts";
import { users } from "./users/index.ts";
import { workbench } from "./workbench/index.ts";

/** Menu entries and cards appear in this order. */
export const sections: Section[] = [
  dashboard,
  inbox,
  characters,
  groups,
  applications,
  proposals,
  scenes,
  encounters,
  events,
  ledger,
  bestiary,
  imports,
  reports,
  rulebook,
  schedule,
  workbench,
  users,
  audit,
  settings,
  help,
  account,
  privacy,
  discord,
  signIn,
];
