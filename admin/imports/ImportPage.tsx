import { Alert, Box } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Game } from "../../server/engine/index.ts";
import type { Change, OneTimeSecret } from "../../server/runtime/api.ts";
import type { TableChoices } from "../../server/spreadsheet/api.ts";
import { ActionButton, useAction } from "../actions/index.ts";
import { download, PageHeader, SecretDialog, useGame } from "../kit/index.ts";
import { DownloadButton, type Source, SourceInput, useUpload } from "../spreadsheet/index.ts";
import { EarlierImports } from "./EarlierImports.tsx";
import { ImportResult } from "./ImportResult.tsx";
import { STEPS, UploadSteps } from "./UploadSteps.tsx";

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
  choices: TableChoices,
): Promise<[{ game: string }, { csv?: Source }]> {
  const isJson = source instanceof File && /\.json$/i.test(source.name);
  if (isJson) return [{ game: game.id, ...(await readJson(source)) }, {}];
  return [{ game: game.id, ...choices }, { csv: source }];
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
  const action = useAction("imports", "characters");
  const upload = useUpload({
    preview: async (...file) => action.preview(...(await requestOf(game, ...file))),
    run: async (...file) => action.run(...(await requestOf(game, ...file))),
  });
  const { preview, commit } = upload;
  return (
    <Box sx={STEPS}>
      {commit.data && <ImportResult result={commit.data} />}
      <UploadSteps
        upload={upload}
        subtitle="Excel, CSV or JSON, with a row for each character."
        advice="Start from the template or from another community's export, and leave out the columns that you do not need. Write names as the rulebook does, and separate entries with semicolons. A character who is already here is skipped, and balances are recorded as an event."
        notice={preview.data && <NewAccounts changes={preview.data} />}
        label="Import"
      >
        <SourceInput value={upload.source} onChange={upload.setSource} alsoAccept={[".json"]}>
          <DownloadButton
            label="Template"
            save={(format) =>
              download(`${game.label} characters.${format}`, "/imports/template", {
                game: game.id,
                format,
              })
            }
          />
        </SourceInput>
      </UploadSteps>
      <EarlierImports game={game} />
    </Box>
  );
}

function PasswordLinks(): ReactElement {
  const [made, setMade] = useState<OneTimeSecret>();
  return (
    <>
      <ActionButton resource="imports" name="password_links" success={false} onDone={setMade} />
      {made && (
        <SecretDialog
          title="Password links"
          description="Each line is for one player. Send each their own, privately."
          secret={made.secret}
          onClose={() => setMade(undefined)}
        />
      )}
    </>
  );
}

export default function ImportPage(): ReactElement {
  const game = useGame();
  return (
    <>
      <PageHeader
        title="Import characters"
        subtitle={`Bring existing ${game.label} characters in. The limits on new characters do not bind them, but the standing rules do.`}
        actions={<PasswordLinks />}
      />
      <ImportSteps key={game.id} game={game} />
    </>
  );
}
