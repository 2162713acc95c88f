import type { Runtime } from "./context.ts";
import type { Worker } from "./feature.ts";
import { Problem } from "./problem.ts";
import { SYSTEM } from "./viewer.ts";
import type { Action } from "./write/action.ts";
import { execute } from "./write/execute.ts";

/** A worker that looks for work every so often, and never twice at once. `failure` is logged. */
export function repeatedly(
  everyMs: number,
  work: (runtime: Runtime, stop: AbortSignal) => Promise<void>,
  failure: string,
): Worker {
  return (runtime) => {
    const stop = new AbortController();
    let running: Promise<void> | undefined;
    const timer = setInterval(() => {
      running ??= work(runtime, stop.signal)
        .catch((err: unknown) => runtime.log.error({ err }, failure))
        .finally(() => {
          running = undefined;
        });
    }, everyMs);
    return async () => {
      clearInterval(timer);
      stop.abort();
      await running;
    };
  };
}

/** Does an action as the server. If another server was quicker, that is no failure. */
export async function executeUnlessDone(
  runtime: Runtime,
  action: Action,
  id: string,
): Promise<void> {
  await execute(runtime, action, { caller: SYSTEM, id, body: {} }).catch((err: unknown) => {
    const isDone = err instanceof Problem && err.status === 409;
    if (!isDone) runtime.log.error({ err, id }, `"${action.label}" could not be done`);
  });
}
