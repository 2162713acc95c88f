import type { ReactElement } from "react";
import { useListContext } from "react-admin";
import type { Records } from "../../server/api.ts";
import type { FileFormat } from "../../server/spreadsheet/api.ts";
import { download } from "../kit/index.ts";
import { DownloadButton } from "../spreadsheet/DownloadButton.tsx";

/** Saves every row that the list's filters match. The server writes the file. */
export function ExportMenu({ resource }: { resource: keyof Records }): ReactElement {
  const { filter, filterValues, sort } = useListContext();
  const save = (format: FileFormat): Promise<void> =>
    download(`${resource}.${format}`, `/${resource}.${format}`, {
      filter: { ...filterValues, ...filter },
      sort: [sort.field, sort.order],
    });
  return <DownloadButton label="Export" save={save} />;
}
