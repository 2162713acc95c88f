import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { Link } from "react-router-dom";
import { CHARACTER_KIND, type Game } from "../../server/engine/index.ts";
import { needs } from "../kit/index.ts";

export function ApplyButton({ game }: { game: Game }): ReactElement | null {
  if (!useCanAccess(needs("applications.submit")).canAccess) return null;
  return (
    <Button
      component={Link}
      variant="contained"
      to={`/applications/create?game=${game.id}&kind=${CHARACTER_KIND}`}
    >
      Apply for a character
    </Button>
  );
}
