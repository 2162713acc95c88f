import ReceiptLongOutlined from "@mui/icons-material/ReceiptLongOutlined";
import { lazy } from "react";
import { groupsOf } from "../../server/engine/groups.ts";
import type { Section } from "../section.ts";

export const ledger: Section = {
  resources: [{ name: "ledger", list: lazy(() => import("./LedgerPage.tsx")) }],
  menu: [
    {
      label: "Ledger",
      to: "/ledger",
      icon: ReceiptLongOutlined,
      group: "Play",
      when: (game) => [game, ...groupsOf(game)].some(({ currencies }) => currencies.length > 0),
    },
  ],
};
