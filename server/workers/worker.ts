import { parentPort } from "node:worker_threads";
import { RuleError } from "../engine/index.ts";
import { TASKS, type TaskMessage, type TaskName } from "./tasks.ts";

function send(message: TaskMessage): void {
  parentPort?.postMessage(message);
}

parentPort?.on("message", async ({ name, input }: { name: TaskName; input: never }) => {
  try {
    send({ result: await TASKS[name](input, (progress) => send({ progress })) });
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    send({ refusal: error.violations });
  }
});
