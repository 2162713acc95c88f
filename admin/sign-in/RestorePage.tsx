import UploadFileOutlined from "@mui/icons-material/UploadFileOutlined";
import { Alert, Button, LinearProgress, Stack, Typography } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type RefObject, useRef, useState } from "react";
import {
  MAX_RESTORE_BYTES,
  type Restored,
  SETUP_TOKEN_HEADER,
  TOO_LARGE_TO_RESTORE,
} from "../../server/features/backups/api.ts";
import { post } from "../client/calls.ts";
import { isRefusal, jsonOf, send } from "../client/request.ts";
import { Gate } from "./Gate.tsx";

/** What a proxy, or Node itself, answers to a file that is too large or too slow in coming. */
const NOT_LET_THROUGH = [408, 413];

/** Restoring uses the link up, which tells whether a try whose answer was lost went through. */
function isUsedUp(token: string): Promise<boolean> {
  return post("/links/inspect", { token }, { anonymous: true }).then(
    () => false,
    (error: unknown) => isRefusal(error) && error.status === 404,
  );
}

/** Null if it went through and its answer was lost. */
async function restore(
  token: string,
  file: File,
  mayHaveWorked: RefObject<boolean>,
): Promise<Restored | null> {
  if (file.size > MAX_RESTORE_BYTES) throw new Error(TOO_LARGE_TO_RESTORE);
  const headers = { [SETUP_TOKEN_HEADER]: token, "Content-Type": "application/octet-stream" };
  try {
    return await jsonOf(await send("/backups/restore", { raw: file, headers, anonymous: true }));
  } catch (error) {
    if (isRefusal(error) && NOT_LET_THROUGH.includes(error.status)) {
      throw new Error(
        'The file was too large for a proxy, or took over five minutes. Restore it with "npx rulewarden restore".',
      );
    }
    // The line may still be down, or the server still at work, so a later try asks again.
    if (!isRefusal(error)) mayHaveWorked.current = true;
    if (mayHaveWorked.current && (await isUsedUp(token))) return null;
    throw error;
  }
}

function Done({ restored }: { restored: Restored | null }): ReactElement {
  return (
    <Gate
      title={`${restored?.community_name ?? "Your community"} is back`}
      subtitle="Everyone signs in as they did when the backup was made."
    >
      <Stack spacing={2}>
        {restored?.problem && <Alert severity="warning">{restored.problem}</Alert>}
        <Alert severity="info">
          If you have erased or suspended anyone, or revoked a token or link, since this backup was
          made, do it again.
        </Alert>
        <Button href="/" variant="contained" size="large">
          Go to sign-in
        </Button>
      </Stack>
    </Gate>
  );
}

export default function RestorePage({
  token,
  onBack,
}: {
  token: string;
  onBack: () => void;
}): ReactElement {
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const mayHaveWorked = useRef(false);
  const restoring = useMutation({
    mutationFn: (chosen: File) => restore(token, chosen, mayHaveWorked),
  });
  const { isPending } = restoring;
  if (restoring.isSuccess) return <Done restored={restoring.data} />;
  return (
    <Gate
      title="Restore a backup"
      subtitle="Choose a backup of your community: a file of up to 1 GB whose name ends in .db."
    >
      <Stack spacing={2}>
        <Button
          variant="outlined"
          size="large"
          startIcon={<UploadFileOutlined />}
          disabled={isPending}
          onClick={() => chooser.current?.click()}
        >
          {file ? "Choose another file" : "Choose a file"}
        </Button>
        <input
          ref={chooser}
          hidden
          type="file"
          onChange={({ target }) => {
            setFile(target.files?.[0]);
            restoring.reset();
          }}
        />
        {file && <Typography sx={{ overflowWrap: "anywhere" }}>{file.name}</Typography>}
        {restoring.error && <Alert severity="error">{restoring.error.message}</Alert>}
        {isPending && (
          <div role="status">
            <LinearProgress aria-label="Restoring" sx={{ mb: 1 }} />
            Sending and checking the file. Keep this page open.
          </div>
        )}
        <Button
          variant="contained"
          size="large"
          disabled={!file || isPending}
          onClick={() => file && restoring.mutate(file)}
        >
          Restore
        </Button>
        <Button color="inherit" disabled={isPending} onClick={onBack}>
          Back
        </Button>
      </Stack>
    </Gate>
  );
}
