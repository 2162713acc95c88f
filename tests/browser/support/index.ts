export {
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  settle,
} from "./checks.ts";
export { browserTest, startConsole } from "./console.ts";
