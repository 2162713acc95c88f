import FileDownloadOutlined from "@mui/icons-material/FileDownloadOutlined";
import type { ReactElement } from "react";
import { useListContext, useNotify } from "react-admin";
import type { Records } from "../../server/api.ts";
import { download, MenuButton, messageOf } from "../kit/index.ts";

/** Saves every row that the list's filters match. The server writes the file. */
export function ExportMenu({ resource }: { resource: keyof Records }): ReactElement {
  const { filter, filterValues, sort } = useListContext();
  const notify = useNotify();
  const saveAs = (ending: "csv") => (): void =>
    void download(`${resource}.${ending}`, `/${resource}.${ending}`, {
      filter: { ...filterValues, ...filter },
      sort: [sort.field, sort.order],
    }).catch((error) => notify(messageOf(error), { type: "error" }));
  return (
    <MenuButton label="Export" icon={<FileDownloadOutlined />} items={{ CSV: saveAs("csv") }} />
  );
}
