import { type UseMutationResult, useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { HttpError } from "react-admin";
import type { Change } from "../../server/runtime/api.ts";
import type { StrayColumn, TableChoices, TableReport } from "../../server/spreadsheet/api.ts";
import type { Source } from "./SourceInput.tsx";

interface Steps<Answer> {
  pasted?: string;
  preview: (source: Source, choices: TableChoices) => Promise<Change[]>;
  run: (source: Source, choices: TableChoices) => Promise<Answer>;
  onDone?: () => void;
}

/** A file on its way in: what staff chose to match or leave out, its preview, and its result. */
export interface Upload<Answer = unknown> {
  source: Source;
  /** Choices go by the numbers of rows and columns, so another file starts without them. */
  setSource(source: Source): void;
  choices: TableChoices;
  /** Keeps a refusal in sight, so that its other faults can be dealt with too. */
  choose(choices: TableChoices): void;
  /** Every column and heading that a refusal of this file has offered. */
  offered: Omit<TableReport, "bad_rows">;
  preview: UseMutationResult<Change[], Error, void>;
  commit: UseMutationResult<Answer, Error, void>;
}

const NOTHING_OFFERED = { stray_columns: [], free_headings: [] };

export function reportOf(error: unknown): TableReport | undefined {
  return error instanceof HttpError ? error.body?.table : undefined;
}

function withNew(known: StrayColumn[], found: StrayColumn[]): StrayColumn[] {
  const added = found.filter(({ number }) => !known.some((it) => it.number === number));
  return [...known, ...added].sort((a, b) => a.number - b.number);
}

export function useUpload<Answer>(steps: Steps<Answer>): Upload<Answer> {
  const [source, setSource] = useState<Source>(steps.pasted ?? "");
  const [choices, setChoices] = useState<TableChoices>({});
  const [offered, setOffered] = useState<Upload["offered"]>(NOTHING_OFFERED);

  function onError(error: Error): void {
    const report = reportOf(error);
    if (!report) return;
    setOffered(({ stray_columns, free_headings }) => ({
      stray_columns: withNew(stray_columns, report.stray_columns),
      free_headings: free_headings.length > 0 ? free_headings : report.free_headings,
    }));
  }
  const preview = useMutation({
    mutationFn: () => steps.preview(source, choices),
    onError,
  });
  const commit = useMutation({
    mutationFn: () => steps.run(source, choices),
    onError,
    onSuccess() {
      startWith("");
      steps.onDone?.();
    },
  });

  function startWith(next: Source): void {
    setSource(next);
    setChoices({});
    setOffered(NOTHING_OFFERED);
    preview.reset();
  }

  return {
    source,
    choices,
    offered,
    preview,
    commit,
    setSource(next) {
      startWith(next);
      commit.reset();
    },
    choose(next) {
      setChoices(next);
      if (preview.isError) return;
      // What was previewed is no longer what would happen.
      commit.reset();
      preview.reset();
    },
  };
}
