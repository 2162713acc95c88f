import { Alert, Box, Button, Typography } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, useState } from "react";
import type { Game } from "../../server/engine/index.ts";
import type { Change } from "../../server/runtime/api.ts";
import { useAction } from "../actions/index.ts";
import { download, PageHeader, SectionCard, useGame } from "../kit/index.ts";
import {
  ChangesByRecord,
  DownloadButton,
  Refusal,
  type Source,
  SourceInput,
} from "../spreadsheet/index.ts";
import { ImportResult } from "./ImportResult.tsx";

async function readJson(file: File): Promise<object> {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    const parsed = JSON.parse(text);
    return Array.isArray(parsed) ? { characters: parsed } : parsed;
  } catch (error) {
    throw new Error(`${file.name} is not JSON in UTF-8. ${(error as Error).message}`);
  }
}

async function requestOf(
  game: Game,
  source: Source,
): Promise<[{ game: string }, { csv?: Source }]> {
  const isJson = source instanceof File && /\.json$/i.test(source.name);
  if (isJson) return [{ game: game.id, ...(await readJson(source)) }, {}];
  return [{ game: game.id }, { csv: source }];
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
  const action = useAction("imports", "characters");
  const preview = useMutation({
    mutationFn: async () => action.preview(...(await requestOf(game, source))),
  });
  const commit = useMutation({
    mutationFn: async () => action.run(...(await requestOf(game, source))),
    onSuccess() {
      preview.reset();
      setSource("");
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
              save={() =>
                download(`${game.label} characters.csv`, "/imports/template", { game: game.id })
              }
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
            <NewAccounts changes={preview.data} />
            <ChangesByRecord changes={preview.data} />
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
