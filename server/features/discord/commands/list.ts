import { play } from "./play.ts";
import { roll } from "./roll.ts";
import { scene } from "./scene.ts";
import { balance, sheet } from "./sheet.ts";

export const COMMANDS = [play, sheet, roll, balance, scene];
