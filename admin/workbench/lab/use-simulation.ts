import { EventSourceParserStream } from "eventsource-parser/stream";
import { useEffect, useRef, useState } from "react";
import type { SimulationEvent, SimulationResult } from "../../../server/features/workbench/api.ts";
import { type PostParams, sendPost } from "../../client/calls.ts";

type Matchup = PostParams<"/rules/simulate">;

interface Simulation {
  /** Null unless it is running. */
  progress: { done: number; total: number } | null;
  result: SimulationResult | null;
  /** Resolves when the fights end or are cancelled, and rejects with the server's refusal. */
  start(body: Matchup): Promise<void>;
  cancel(): void;
}

/** A result holds for the rules that it was fought under, so it goes when `rules` changes. */
export function useSimulation(rules: string): Simulation {
  const [progress, setProgress] = useState<Simulation["progress"]>(null);
  const [result, setResult] = useState<SimulationResult | null>(null);
  const running = useRef<AbortController>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other rules end the run.
  useEffect(() => {
    setResult(null);
    return () => running.current?.abort();
  }, [rules]);

  async function follow(body: Matchup, signal: AbortSignal): Promise<void> {
    const response = await sendPost("/rules/simulate", body, { signal });
    const events = response.body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    for (;;) {
      const message = (await events?.read())?.value;
      if (!message) throw new Error("The connection was lost before the fights ended.");
      const event: SimulationEvent = JSON.parse(message.data);
      if ("refusal" in event) throw new Error(event.refusal);
      if ("result" in event) return setResult(event.result);
      setProgress(event);
    }
  }

  async function start(body: Matchup): Promise<void> {
    running.current = new AbortController();
    const { signal } = running.current;
    setResult(null);
    try {
      await follow(body, signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setProgress(null);
    }
  }
  return { progress, result, start, cancel: () => running.current?.abort() };
}
