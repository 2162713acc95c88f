import type { Step } from "../../upgrade.ts";
import { nameFirstPayers } from "./applied-by.ts";

export const STEPS_TO_2: Step[] = [nameFirstPayers];
