import FileDownloadOutlined from "@mui/icons-material/FileDownloadOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import { messageOf } from "../kit/index.ts";

interface Props {
  label: string;
  /** Calls `download`. */
  save: () => Promise<void>;
}

export function DownloadButton({ label, save }: Props): ReactElement {
  const notify = useNotify();
  const complain = (error: unknown): void => notify(messageOf(error), { type: "error" });
  return (
    <Button startIcon={<FileDownloadOutlined />} onClick={() => save().catch(complain)}>
      {label}
    </Button>
  );
}
