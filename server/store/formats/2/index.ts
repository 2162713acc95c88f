import type { Step } from "../../upgrade.ts";

export const STEPS_TO_2: Step[] = [];
