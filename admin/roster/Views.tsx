import { Box, Chip } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useGetList, useListContext } from "react-admin";
import { Link } from "react-router-dom";
import type { Game } from "../../server/engine/index.ts";
import type { RosterView } from "../../server/features/roster/api.ts";
import { ActionButton, ActionDialog } from "../actions/index.ts";
import { CopyButton } from "../kit/index.ts";

const BAR = { display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1, px: 2, py: 1 };

function linkTo(search: string): string {
  return `/characters/view?${search}`;
}

/** The viewer's saved views, and the ways to keep or share this one. */
export function Views({ game, shown }: { game: Game; shown: string[] }): ReactElement {
  const { filterValues, sort } = useListContext();
  const [doomed, setDoomed] = useState<RosterView>();
  const { data: views = [] } = useGetList<RosterView>("roster_views", {
    filter: { game: game.id },
    sort: { field: "name", order: "ASC" },
    pagination: { page: 1, perPage: 100 },
  });
  const search = new URLSearchParams({
    game: game.id,
    columns: shown.join(),
    filter: JSON.stringify(filterValues),
    sort: sort.field,
    order: sort.order,
  }).toString();
  const current = views.find((view) => view.search === search);
  return (
    <Box className="no-print" sx={{ ...BAR, borderBottom: 1, borderColor: "divider" }}>
      {views.map((view) => (
        <Chip
          key={view.id}
          clickable
          component={Link}
          to={linkTo(view.search)}
          label={view.name}
          color={view === current ? "primary" : "default"}
        />
      ))}
      <Box sx={{ ml: "auto" }}>
        {current ? (
          <Chip variant="outlined" label="Delete this view" onClick={() => setDoomed(current)} />
        ) : (
          <ActionButton
            resource="roster_views"
            name="create"
            fixed={{ game: game.id, search }}
            success="The view is saved."
            button={{ variant: "text", size: "small" }}
          />
        )}
        <CopyButton
          label="Copy its link"
          text={new URL(`#${linkTo(search)}`, window.location.href).href}
        />
      </Box>
      {doomed && (
        <ActionDialog
          resource="roster_views"
          name="delete"
          record={doomed}
          subject={doomed.name}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Box>
  );
}
