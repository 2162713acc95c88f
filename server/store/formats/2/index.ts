import type { Step } from "../../upgrade.ts";
import { nameFirstPayers } from "./applied-by.ts";
import { fillSceneDates } from "./scene-dates.ts";

export const STEPS_TO_2: Step[] = [nameFirstPayers, fillSceneDates];
