import { firstScreen } from "../play/home.ts";
import type { Command } from "./command.ts";

export const play: Command = {
  name: "play",
  description: "Take your turn, re-roll, or answer whatever waits for you",
  options: [],
  run: firstScreen,
};
