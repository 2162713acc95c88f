import MenuBookOutlined from "@mui/icons-material/MenuBookOutlined";
import { IconButton, Tooltip } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useGameChoice } from "./use-rules.ts";

/** `rule` is an address, such as `tables.weapons.sword`. */
export function ruleLink(game: string, rule: string): string {
  return `/rulebook?${new URLSearchParams({ game, rule })}`;
}

/** Leads to a rule of the game that the screen is about. */
export function RuleLink({ rule, label }: { rule: string; label: string }): ReactElement {
  const { game } = useGameChoice();
  return (
    <Tooltip title={`${label} in the rulebook`}>
      <IconButton
        className="no-print"
        size="small"
        component={Link}
        to={ruleLink(game?.id ?? "", rule)}
      >
        <MenuBookOutlined sx={{ fontSize: 16 }} />
      </IconButton>
    </Tooltip>
  );
}
