import type { Runtime } from "./context.ts";
import type { Worker } from "./feature.ts";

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
