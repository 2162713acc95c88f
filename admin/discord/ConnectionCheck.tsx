import { Alert, Box, Button, LinearProgress, Stack, Typography } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { Finding } from "../../server/features/discord/api.ts";
import { Modal, messageOf, post, StatusChip, type Tone } from "../kit/index.ts";

const TITLE = "Check the connection";

const CHIPS: Record<Finding["status"], { label: string; tone: Tone }> = {
  works: { label: "Works", tone: "success" },
  broken: { label: "Needs mending", tone: "error" },
  unknown: { label: "Check by hand", tone: "warning" },
  off: { label: "Off", tone: "neutral" },
};

function Findings({ findings }: { findings: Finding[] }): ReactElement {
  const { length } = findings.filter(({ status }) => status === "broken");
  const count = length === 1 ? "1 part needs" : `${length} parts need`;
  return (
    <>
      <Alert severity={length > 0 ? "error" : "success"}>
        {length > 0 ? `${count} mending.` : "No fault was found."}
      </Alert>
      {findings.map(({ part, status, text }, position) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two channels may share a name
        <Box key={position} sx={{ overflowWrap: "anywhere" }}>
          <Box sx={{ display: "flex", justifyContent: "space-between", gap: 1 }}>
            <Typography variant="subtitle2" component="h3">
              {part}
            </Typography>
            <StatusChip {...CHIPS[status]} />
          </Box>
          <Typography variant="body2">{text}</Typography>
        </Box>
      ))}
    </>
  );
}

export function ConnectionCheck(): ReactElement {
  const check = useMutation({ mutationFn: () => post("/discord/check", {}) });
  return (
    <>
      <Button variant="outlined" onClick={() => check.mutate()}>
        {TITLE}
      </Button>
      {!check.isIdle && (
        <Modal
          title={TITLE}
          description="Asks Discord about each part. It changes nothing and posts nothing."
          onClose={check.reset}
        >
          <Stack spacing={2}>
            {check.isPending && <LinearProgress aria-label="Asking Discord" />}
            {check.error && <Alert severity="error">{messageOf(check.error)}</Alert>}
            {check.data && <Findings findings={check.data} />}
            <Button
              sx={{ alignSelf: "flex-end" }}
              onClick={() => check.isPending || check.mutate()}
            >
              Check again
            </Button>
          </Stack>
        </Modal>
      )}
    </>
  );
}
