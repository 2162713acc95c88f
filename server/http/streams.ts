import type { Response } from "express";
import {
  type Access,
  contextFor,
  Problem,
  type ReadEvents,
  type Runtime,
  requireAccess,
  type StreamEvent,
} from "../runtime/index.ts";
import { identify } from "./authenticate.ts";
import type { Exchange } from "./route.ts";

const MAX_STREAMS = 1000;
const MAX_STREAMS_PER_USER = 20;
const HEARTBEAT_MS = 20_000;

function frame({ id, event = "message", data }: StreamEvent): string {
  return `id: ${id}\nevent: ${event}\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Server-sent events. A commit only wakes a stream, which then reads as its viewer of that moment. */
export class Streams {
  readonly #runtime: Runtime;
  readonly #userOf = new Map<Response, string>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async open(
    { request, response, caller }: Exchange,
    access: Access,
    read: ReadEvents,
  ): Promise<void> {
    if (response.closed) return;
    this.#admit(response, caller.id);
    const runtime = this.#runtime;
    let lastId = request.get("last-event-id");
    let reading = false;
    let woken = false;

    async function sendNews(): Promise<boolean> {
      const context = await contextFor(runtime, await identify(runtime, request));
      requireAccess(context.viewer, access);
      const events = await read(context, lastId);
      if (response.writableEnded || response.closed) return false;
      if (!response.headersSent) {
        response.set({ "Content-Type": "text/event-stream", "X-Accel-Buffering": "no" });
        response.flushHeaders();
      }
      for (const event of events) {
        response.write(frame(event));
        lastId = String(event.id);
      }
      return events.length > 0;
    }

    async function catchUp(): Promise<void> {
      woken = true;
      if (reading) return;
      reading = true;
      // A slow client is skipped until its buffer drains, so it cannot fill our memory.
      while (woken && !response.writableNeedDrain) {
        woken = false;
        if (await sendNews()) woken = true;
      }
      reading = false;
    }

    function wake(): void {
      catchUp().catch((err: unknown) => {
        if (!(err instanceof Problem)) runtime.log.error({ err }, "A stream failed");
        response.end();
      });
    }

    // The first read may still be refused with a status.
    await sendNews();
    // For a client that has no connection to spare, and asks again and again.
    if (request.get("prefer") === "wait=0") response.end();
    if (response.closed || response.writableEnded) return;
    const unsubscribe = runtime.store.onWake(wake);
    const heartbeat = setInterval(
      () => response.writableEnded || response.write(":\n\n"),
      HEARTBEAT_MS,
    );
    response.on("drain", wake).on("close", () => {
      unsubscribe();
      clearInterval(heartbeat);
    });
    wake();
  }

  closeAll(): void {
    for (const response of this.#userOf.keys()) response.end();
  }

  #admit(response: Response, userId: string): void {
    if (this.#userOf.size >= MAX_STREAMS) {
      throw new Problem(429, `The server keeps at most ${MAX_STREAMS} live views open.`);
    }
    if ([...this.#userOf.values()].filter((id) => id === userId).length >= MAX_STREAMS_PER_USER) {
      throw new Problem(429, `You may have ${MAX_STREAMS_PER_USER} live views open. Close a tab.`);
    }
    this.#userOf.set(response, userId);
    response.on("close", () => this.#userOf.delete(response));
  }
}
