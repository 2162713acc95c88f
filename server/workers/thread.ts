import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { RuleError } from "../engine/index.ts";
import type { TaskInput, TaskMessage, TaskName, TaskResult } from "./tasks.ts";

const MEMORY_MB = 512;
const IDLE_MS = 300_000;

export interface TaskOptions {
  signal?: AbortSignal | undefined;
  onProgress?(done: number): void;
}

function startWorker(): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB } };
  if (import.meta.url.endsWith(".js")) {
    return new Worker(new URL("./worker.js", import.meta.url), options);
  }
  // Run from source, a thread does not inherit the TypeScript loader.
  const source = JSON.stringify(new URL("./worker.ts", import.meta.url));
  const start = `import("tsx/esm/api").then((tsx) => { tsx.register(); return import(${source}); })`;
  return new Worker(start, { ...options, eval: true });
}

/** Runs tasks one after another, away from the event loop. One that overruns is ended by force. */
export class Thread {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  constructor(readonly limitSeconds: number) {}

  /** Rejects with a RuleError if the rules refuse, or the task needs too much time or memory. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options: TaskOptions = {},
  ): Promise<TaskResult<Name>> {
    const result = this.#queue.then(() => this.#perform({ name, input }, options));
    this.#queue = result.catch(() => {});
    return result as Promise<TaskResult<Name>>;
  }

  async #perform(task: object, { signal, onProgress }: TaskOptions): Promise<unknown> {
    if (signal?.aborted) throw new RuleError("This was cancelled.");
    clearTimeout(this.#idle);
    this.#worker ??= startWorker();
    const worker = this.#worker;
    const overrun = new AbortController();
    const cancel = (): void => overrun.abort("This was cancelled.");
    const tooSlow = `This takes more than ${this.limitSeconds} seconds, so it was stopped.`;
    const timer = setTimeout(() => overrun.abort(tooSlow), this.limitSeconds * 1000);
    signal?.addEventListener("abort", cancel);
    try {
      worker.postMessage(task);
      const messages = on(worker, "message", { signal: overrun.signal });
      for await (const [message] of messages as AsyncIterable<[TaskMessage]>) {
        if ("result" in message) return message.result;
        if ("refusal" in message) throw new RuleError(message.refusal);
        onProgress?.(message.progress);
      }
      throw new Error("The thread ended without an answer.");
    } catch (error) {
      if (error instanceof RuleError) throw error;
      this.#stop();
      if (overrun.signal.aborted) throw new RuleError(overrun.signal.reason);
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new RuleError(`This needs more than ${MEMORY_MB} MB of memory, so it was stopped.`);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      worker.unref();
      this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  #stop(): void {
    // Nobody listens any more, and an unheard error would end the server.
    void this.#worker?.on("error", () => {}).terminate();
    this.#worker = undefined;
  }
}
