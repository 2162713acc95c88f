import SwapHorizOutlined from "@mui/icons-material/SwapHorizOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";
import { hasProposals } from "./has-proposals.ts";

export const proposals: Section = {
  resources: [
    {
      name: "proposals",
      list: lazy(() => import("./ProposalList.tsx")),
      show: lazy(() => import("./ProposalPage.tsx")),
      recordRepresentation: "title",
    },
  ],
  menu: [
    {
      label: "Proposals",
      to: "/proposals",
      icon: SwapHorizOutlined,
      group: "Play",
      when: hasProposals,
    },
  ],
};
