import FileDownloadOutlined from "@mui/icons-material/FileDownloadOutlined";
import { Button } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useListContext, useNotify } from "react-admin";
import type { Records } from "../../../server/api.ts";
import { download } from "../../client/calls.ts";

/** Saves every row that the list's filters match. The server writes the file. */
export function ExportButton({ resource }: { resource: keyof Records }): ReactElement {
  const { filter, filterValues, sort, total } = useListContext();
  const notify = useNotify();
  const save = useMutation({
    mutationFn: () =>
      download(`${resource}.csv`, `/${resource}.csv`, {
        filter: { ...filterValues, ...filter },
        sort: [sort.field, sort.order],
      }),
    onError: (error) => notify(error.message, { type: "error" }),
  });
  return (
    <Button
      startIcon={<FileDownloadOutlined />}
      disabled={total === 0}
      loading={save.isPending}
      onClick={() => save.mutate()}
      sx={{ ml: "auto" }}
    >
      Export CSV
    </Button>
  );
}
