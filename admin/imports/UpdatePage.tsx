import { Alert, Box, TextField } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Game } from "../../server/engine/index.ts";
import { useAction } from "../actions/index.ts";
import { download, PageHeader, useGame } from "../kit/index.ts";
import { DownloadButton, SourceInput, useUpload } from "../spreadsheet/index.ts";
import { STEPS, UploadSteps } from "./UploadSteps.tsx";

function UpdateSteps({ game }: { game: Game }): ReactElement {
  const [reason, setReason] = useState("");
  const action = useAction("imports", "update_sheets");
  const upload = useUpload({
    preview: (csv, choices) => action.preview({ game: game.id, reason, ...choices }, { csv }),
    run: (csv, choices) => action.run({ game: game.id, reason, ...choices }, { csv }),
    onDone: () => setReason(""),
  });
  const done = upload.commit.data;
  return (
    <Box sx={STEPS}>
      {done && (
        <Alert severity="success">
          Updated: {done.character_ids.length}. Unchanged: {done.unchanged}.
        </Alert>
      )}
      <UploadSteps
        upload={upload}
        subtitle="An export of this game's characters, with your edits."
        advice="Export the sheets, edit the cells, and choose the file here. You can delete rows and columns that you do not need, but keep Id and Version. A row is refused if its character has changed since the export."
        isFilledIn={reason.trim() !== ""}
        label="Update sheets"
      >
        <SourceInput value={upload.source} onChange={upload.setSource}>
          <DownloadButton
            label="Export the sheets"
            save={(format) =>
              download(`${game.label} characters.${format}`, `/characters.${format}`, {
                filter: { game: game.id },
              })
            }
          />
        </SourceInput>
        <TextField
          required
          multiline
          label="Reason"
          helperText="The players read it in each character's history."
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      </UploadSteps>
    </Box>
  );
}

export default function UpdatePage(): ReactElement {
  const game = useGame();
  return (
    <>
      <PageHeader
        title="Update sheets"
        subtitle={`Fix many ${game.label} characters in a spreadsheet. Each edited cell becomes a text edit or one of the game's corrections. No balance changes.`}
      />
      <UpdateSteps key={game.id} game={game} />
    </>
  );
}
