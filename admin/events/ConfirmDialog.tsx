import { Box, Button, TextField } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type FormEvent, type ReactElement, useState } from "react";
import type { Change } from "../../server/runtime/api.ts";
import { previewHeading } from "../actions/index.ts";
import { Modal } from "../kit/index.ts";
import { ChangesByRecord, Refusal } from "../spreadsheet/index.ts";

interface Props {
  title: string;
  changes: Change[];
  /** What the button says, before the number of characters. */
  verb: string;
  asksReason?: boolean;
  run: (reason: string) => Promise<void>;
  onClose: () => void;
}

/** The last look before points move. */
export function ConfirmDialog(props: Props): ReactElement {
  const { changes, onClose } = props;
  const [reason, setReason] = useState("");
  const commit = useMutation({ mutationFn: props.run, onSuccess: onClose });
  const paid = changes.filter(({ resource }) => resource === "characters");
  const count = new Set(paid.map((change) => change.record_id)).size;

  function submit(event: FormEvent): void {
    event.preventDefault();
    commit.mutate(reason);
  }

  return (
    <Modal
      width="md"
      title={props.title}
      description={previewHeading(commit.error)}
      onClose={onClose}
    >
      <Box component="form" onSubmit={submit} sx={{ display: "grid", gap: 2 }}>
        <ChangesByRecord changes={changes} />
        {props.asksReason && (
          <TextField
            required
            autoFocus
            label="Reason"
            helperText="The players concerned can read it."
            value={reason}
            onChange={(event) => setReason(event.target.value)}
          />
        )}
        <Refusal error={commit.error} />
        <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
          <Button color="inherit" onClick={onClose}>
            Back
          </Button>
          <Button type="submit" variant="contained" loading={commit.isPending}>
            {props.verb} {count} {count === 1 ? "character" : "characters"}
          </Button>
        </Box>
      </Box>
    </Modal>
  );
}
