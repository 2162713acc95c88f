import LockOutlined from "@mui/icons-material/LockOutlined";
import ShieldOutlined from "@mui/icons-material/ShieldOutlined";
import type { ReactElement } from "react";
import type { Visibility } from "../../server/engine/rules/platform.ts";

const MARKS = {
  owner_and_staff: { Icon: LockOutlined, words: "Only its owner and staff see this" },
  staff_only: { Icon: ShieldOutlined, words: "Only staff see this" },
};

/** Marks what not everyone can see. */
export function PrivateMark({
  visibility = "public",
}: {
  visibility?: Visibility;
}): ReactElement | null {
  if (visibility === "public") return null;
  const { Icon, words } = MARKS[visibility];
  return (
    <Icon
      titleAccess={words}
      sx={{ ml: 0.5, fontSize: 13, verticalAlign: -2, color: "secondary.main" }}
    />
  );
}
