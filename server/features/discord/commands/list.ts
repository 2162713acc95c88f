import { roll } from "./roll.ts";
import { scene } from "./scene.ts";
import { balance, sheet } from "./sheet.ts";

export const COMMANDS = [sheet, roll, balance, scene];
