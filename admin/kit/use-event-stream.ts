import type { EventSourceMessage } from "eventsource-parser";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from "react";
import { type GetPath, sendGet } from "../client/calls.ts";
import { isRefusal } from "../client/request.ts";
import { useSession } from "../client/session.ts";
import { streamMode, watchStreamMode } from "../client/stream-turn.ts";

type StreamPath = Extract<GetPath, `${string}/{id}/stream`>;
type StreamStatus = "connecting" | "live" | "refused";

const POLL_MS = 3000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

interface Following {
  open: () => Promise<Response>;
  polls: boolean;
  signal: AbortSignal;
  onMessage: (message: EventSourceMessage) => void;
  onStatus: (status: StreamStatus) => void;
}

/** Reads until the server ends the stream, and says whether anything came. */
async function read({ body }: Response, { onMessage, signal }: Following): Promise<boolean> {
  let heard = false;
  const sink = new WritableStream<EventSourceMessage>({
    write(message) {
      heard = true;
      onMessage(message);
    },
  });
  await body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .pipeTo(sink, { signal });
  return heard;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function follow(following: Following): Promise<void> {
  const { open, polls, signal, onStatus } = following;
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    try {
      const response = await open();
      onStatus("live");
      retryMs = FIRST_RETRY_MS;
      const heard = await read(response, following);
      if (polls) {
        // More may be waiting behind what just came.
        if (!heard) await pause(POLL_MS);
        continue;
      }
    } catch (error) {
      if (signal.aborted) return;
      if (isRefusal(error) && error.status !== 429) return onStatus("refused");
    }
    onStatus("connecting");
    await pause(retryMs);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
  }
}

/**
 * Follows a record's server-sent events, and after a drop resumes with `Last-Event-ID`. It starts
 * afresh when the record or the staff view changes.
 */
export function useEventStream(
  path: StreamPath,
  id: string,
  onMessage: (message: EventSourceMessage) => void,
): StreamStatus {
  const [status, onStatus] = useState<StreamStatus>("connecting");
  const mode = useSyncExternalStore(watchStreamMode, streamMode);
  const source = [path, id, useSession().staffView].join();
  const last = useRef<{ source: string; id: string }>(null);
  const deliver = useEffectEvent((message: EventSourceMessage) => {
    if (message.id) last.current = { source, id: message.id };
    onMessage(message);
  });

  useEffect(() => {
    if (mode === "wait") return;
    const controller = new AbortController();
    const { signal } = controller;
    const polls = mode === "poll";
    function open(): Promise<Response> {
      const headers: Record<string, string> = { Accept: "text/event-stream" };
      if (polls) headers.Prefer = "wait=0";
      if (last.current?.source === source) headers["Last-Event-ID"] = last.current.id;
      return sendGet(path, { id }, { headers, signal });
    }
    void follow({ open, polls, signal, onMessage: deliver, onStatus });
    return () => controller.abort();
  }, [path, id, source, mode]);

  return status;
}
