import type { UpgradeStep } from "../../upgrade.ts";
import { nameFirstPayers } from "./applied-by.ts";
import { fileAuditReasons } from "./audit-reasons.ts";
import { convertEncounterStates } from "./encounter-states.ts";
import { closeErasedAccounts } from "./erased-users.ts";
import { remakeNameKeys } from "./names.ts";
import { recordOriginPoints } from "./origin-points.ts";
import { addLogSecrets, addRollAudiences } from "./roll-secrets.ts";
import { recognizeSamples } from "./samples.ts";
import { fillSceneDates } from "./scene-dates.ts";

export const STEPS_TO_2: UpgradeStep[] = [
  closeErasedAccounts,
  remakeNameKeys,
  recognizeSamples,
  fileAuditReasons,
  nameFirstPayers,
  recordOriginPoints,
  fillSceneDates,
  addRollAudiences,
  addLogSecrets,
  convertEncounterStates,
];
