import FileDownloadOutlined from "@mui/icons-material/FileDownloadOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import type { Query } from "../client/request.ts";
import { download, messageOf } from "../kit/index.ts";

interface Props {
  label: string;
  path: string;
  fileName: string;
  query?: Query;
}

export function DownloadButton({ label, path, fileName, query }: Props): ReactElement {
  const notify = useNotify();
  function save(): void {
    download(path, fileName, query).catch((error) => notify(messageOf(error), { type: "error" }));
  }
  return (
    <Button startIcon={<FileDownloadOutlined />} onClick={save}>
      {label}
    </Button>
  );
}
