import ErrorOutlined from "@mui/icons-material/ErrorOutlined";
import WarningAmber from "@mui/icons-material/WarningAmber";
import { List, ListItem, ListItemButton, ListItemIcon, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import { type Remark, remarkText } from "./remarks.ts";

export function RemarkList({
  remarks,
  onOpen,
}: {
  remarks: Remark[];
  onOpen: (remark: Remark) => void;
}): ReactElement {
  return (
    <List dense disablePadding aria-label="Problems" sx={{ maxHeight: 240, overflowY: "auto" }}>
      {remarks.map((remark) => (
        <ListItem
          disablePadding
          key={[remark.file, remark.line, remark.column, remark.message].join()}
        >
          <ListItemButton onClick={() => onOpen({ ...remark })}>
            <ListItemIcon sx={{ minWidth: 34 }}>
              {remark.severity === "error" ? (
                <ErrorOutlined color="error" />
              ) : (
                <WarningAmber color="warning" />
              )}
            </ListItemIcon>
            <ListItemText
              primary={remarkText(remark)}
              secondary={`${remark.file}, line ${remark.line}`}
            />
          </ListItemButton>
        </ListItem>
      ))}
    </List>
  );
}
