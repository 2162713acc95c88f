import { parentPort } from "node:worker_threads";
import { orRefusal, RuleError } from "../engine/index.ts";
import { TASKS, type TaskMessage, type TaskName } from "./tasks.ts";

function send(message: TaskMessage): void {
  parentPort?.postMessage(message);
}

parentPort?.on("message", ({ name, input }: { name: TaskName; input: never }) => {
  const result = orRefusal(() => TASKS[name](input, (progress) => send({ progress })));
  send(result instanceof RuleError ? { refusal: result.violations } : { result });
});
