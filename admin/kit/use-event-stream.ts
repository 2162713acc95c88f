import type { EventSourceMessage } from "eventsource-parser";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useEffectEvent, useState } from "react";
import { HttpError } from "react-admin";
import { send } from "../client/request.ts";
import { useSession } from "../client/session.ts";

type StreamStatus = "connecting" | "live" | "refused";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

interface Listener {
  onMessage: (message: EventSourceMessage) => void;
  onStatus: (status: StreamStatus) => void;
}

function isFinal(error: unknown): boolean {
  return error instanceof HttpError && [400, 401, 403, 404].includes(error.status);
}

async function follow(path: string, signal: AbortSignal, listener: Listener): Promise<void> {
  const headers: Record<string, string> = { Accept: "text/event-stream" };
  let retryMs = FIRST_RETRY_MS;
  while (!signal.aborted) {
    listener.onStatus("connecting");
    await new Promise((resolve) => setTimeout(resolve, retryMs - FIRST_RETRY_MS));
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    try {
      const response = await send(path, { headers, signal });
      listener.onStatus("live");
      retryMs = FIRST_RETRY_MS * 2;
      const sink = new WritableStream<EventSourceMessage>({
        write(message) {
          if (message.id) headers["Last-Event-ID"] = message.id;
          listener.onMessage(message);
        },
      });
      await response.body
        ?.pipeThrough(new TextDecoderStream())
        .pipeThrough(new EventSourceParserStream())
        .pipeTo(sink, { signal });
    } catch (error) {
      if (isFinal(error)) return listener.onStatus("refused");
    }
  }
}

/**
 * Follows the server-sent events of a path under `/api`, and after a drop resumes with
 * `Last-Event-ID`. It starts afresh when the path or the staff view changes. A null path waits.
 */
export function useEventStream(
  path: string | null,
  onMessage: (message: EventSourceMessage) => void,
): StreamStatus {
  const [status, setStatus] = useState<StreamStatus>("connecting");
  const { staffView } = useSession();
  const deliver = useEffectEvent(onMessage);

  // biome-ignore lint/correctness/useExhaustiveDependencies: `send` reads the staff view.
  useEffect(() => {
    if (path === null) return;
    const controller = new AbortController();
    void follow(path, controller.signal, { onMessage: deliver, onStatus: setStatus });
    return () => controller.abort();
  }, [path, staffView]);

  return status;
}
