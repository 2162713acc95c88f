import { FormControlLabel, Switch, Tooltip, useMediaQuery } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { needs } from "../client/access.ts";
import { refetchRecords } from "../client/query-client.ts";
import { updateSession, useSession } from "../client/session.ts";

function setStaffView(staffView: boolean): void {
  updateSession({ staffView });
  void refetchRecords();
}

export function StaffViewSwitch(): ReactElement | null {
  const { staffView } = useSession();
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const phone = useMediaQuery((theme) => theme.breakpoints.down("sm"));
  if (!isStaff) return null;
  return (
    <Tooltip describeChild title="Shows staff notes and whatever else is for staff only">
      <FormControlLabel
        label={phone ? "Staff" : "Staff view"}
        sx={{ mx: 0.5, gap: 0.5, flexShrink: 0 }}
        slotProps={{ typography: { variant: "body2", sx: { fontWeight: 550 } } }}
        control={
          <Switch
            size="small"
            color="secondary"
            checked={staffView}
            onChange={(_event, checked) => setStaffView(checked)}
          />
        }
      />
    </Tooltip>
  );
}
