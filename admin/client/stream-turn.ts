// Over HTTP/1.1, all of a browser's tabs share six connections to a server, and an open stream
// holds one. So only the tab that was used last keeps its stream open.
const tabs = new BroadcastChannel("rulewarden.stream_turn");
const listeners = new Set<() => void>();

/** When this tab took the turn. Of two that take it at once, the later keeps it. */
let takenAt: number | null = null;

function tell(): void {
  for (const listener of listeners) listener();
}

function take(): void {
  if (listeners.size > 0 && document.visibilityState === "visible") {
    takenAt = Date.now();
    tabs.postMessage(takenAt);
  }
  tell();
}

tabs.addEventListener("message", ({ data }: MessageEvent<number>) => {
  if (takenAt === null || data < takenAt) return;
  takenAt = null;
  tell();
});
window.addEventListener("focus", take);
document.addEventListener("visibilitychange", take);

/** A tab that is in sight without the turn asks for news now and then. A hidden one waits. */
export type StreamMode = "open" | "poll" | "wait";

export function streamMode(): StreamMode {
  if (document.visibilityState !== "visible") return "wait";
  return takenAt === null ? "poll" : "open";
}

export function watchStreamMode(listener: () => void): () => void {
  listeners.add(listener);
  take();
  return () => listeners.delete(listener);
}
