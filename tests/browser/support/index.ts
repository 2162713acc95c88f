export {
  choose,
  expectAccessible,
  expectText,
  fromMenu,
  pasteInto,
  pick,
  pressInDialog,
  screenshot,
  settle,
} from "./checks.ts";
export { browserTest, CUT_OFF, startConsole } from "./console.ts";
export { loseNextAnswer, nextWrite } from "./lost-answers.ts";
