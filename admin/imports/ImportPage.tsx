import { Alert, Box, Button, Typography } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { Game } from "../../server/engine/index.ts";
import type { Imported } from "../../server/features/imports/api.ts";
import type { Change, Preview } from "../../server/runtime/api.ts";
import { PageHeader, refreshAll, request, SectionCard, useGame } from "../kit/index.ts";
import {
  asCsv,
  ChangesByRecord,
  DownloadButton,
  Refusal,
  type Source,
  SourceInput,
} from "../spreadsheet/index.ts";
import { ImportResult } from "./ImportResult.tsx";

const PATH = "/imports/characters";

async function readJson(file: File): Promise<object> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    const parsed = JSON.parse(text);
    return Array.isArray(parsed) ? { characters: parsed } : parsed;
  } catch (error) {
    throw new Error(`${file.name} is not JSON in UTF-8. ${(error as Error).message}`);
  }
}

async function post<Answer>(game: Game, source: Source, preview: boolean): Promise<Answer> {
  if (source instanceof File && /\.json$/i.test(source.name)) {
    const body = { game: game.id, ...(await readJson(source)) };
    return request(PATH, { body, query: { preview } });
  }
  return request(PATH, { ...asCsv(source), query: { game: game.id, preview } });
}

function NewAccounts({ changes }: { changes: Change[] }): ReactElement | null {
  const names = changes.filter(({ resource }) => resource === "users").map((it) => it.subject);
  if (names.length === 0) return null;
  return (
    <Alert severity="warning">
      These players have no account yet, and each will get one: {[...new Set(names)].join(", ")}.
      Check that none is a misspelling.
    </Alert>
  );
}

function ImportSteps({ game }: { game: Game }): ReactElement {
  const [source, setSource] = useState<Source>("");
  const preview = useMutation({ mutationFn: () => post<Preview>(game, source, true) });
  const commit = useMutation({
    mutationFn: () => post<Imported>(game, source, false),
    onSuccess() {
      preview.reset();
      setSource("");
      return refreshAll();
    },
  });

  function change(next: Source): void {
    setSource(next);
    preview.reset();
    commit.reset();
  }

  return (
    <Box sx={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2, maxWidth: 960 }}>
      {commit.data && <ImportResult result={commit.data} />}
      <SectionCard title="The file" subtitle="CSV or JSON, with a row for each character.">
        <Box sx={{ display: "grid", gap: 2 }}>
          <Typography variant="body2" sx={{ color: "text.secondary" }}>
            Start from the template, and leave out the columns that you do not need. Write names as
            the rulebook does, and separate entries with semicolons. A character who is already here
            is skipped, and balances are recorded as an event.
          </Typography>
          <SourceInput value={source} onChange={change} accept=".csv,.tsv,.txt,.json">
            <DownloadButton
              label="Template"
              path="/imports/template"
              query={{ game: game.id }}
              fileName={`${game.label} characters.csv`}
            />
          </SourceInput>
          <Refusal error={preview.error} />
          <Button
            variant={preview.data ? "outlined" : "contained"}
            disabled={source === ""}
            loading={preview.isPending}
            onClick={() => preview.mutate()}
            sx={{ justifySelf: "end" }}
          >
            Preview
          </Button>
        </Box>
      </SectionCard>
      {preview.data && (
        <SectionCard title="Preview" subtitle="Nothing has changed yet. This is what will:">
          <Box sx={{ display: "grid", gap: 2 }}>
            <NewAccounts changes={preview.data.changes} />
            <ChangesByRecord changes={preview.data.changes} />
            <Refusal error={commit.error} />
            <Button
              variant="contained"
              loading={commit.isPending}
              onClick={() => commit.mutate()}
              sx={{ justifySelf: "end" }}
            >
              Import
            </Button>
          </Box>
        </SectionCard>
      )}
    </Box>
  );
}

export default function ImportPage(): ReactElement {
  const game = useGame();
  return (
    <>
      <PageHeader
        title="Import characters"
        subtitle={`Bring existing ${game.label} characters in. The limits on new characters do not bind them, but the standing rules do.`}
      />
      <ImportSteps key={game.id} game={game} />
    </>
  );
}
