import FileDownloadOutlined from "@mui/icons-material/FileDownloadOutlined";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import type { FileFormat } from "../../server/spreadsheet/api.ts";
import { MenuButton, messageOf } from "../kit/index.ts";

interface Props {
  label: string;
  /** Calls `download`. */
  save: (format: FileFormat) => Promise<void>;
}

export function DownloadButton({ label, save }: Props): ReactElement {
  const notify = useNotify();
  const complain = (error: unknown): void => notify(messageOf(error), { type: "error" });
  const items = {
    "Excel (.xlsx)": () => save("xlsx").catch(complain),
    CSV: () => save("csv").catch(complain),
  };
  return <MenuButton label={label} icon={<FileDownloadOutlined />} items={items} />;
}
