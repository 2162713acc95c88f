import { List, ListItem, ListItemButton, ListItemText, Typography } from "@mui/material";
import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { Link } from "react-router-dom";
import { gameNames } from "../dashboard/game-names.ts";
import { get, Loaded, needs, SectionCard, StatusChip, useRules, useViewer } from "../kit/index.ts";

interface Item {
  kind: string;
  title: string;
  game: string;
  status: string;
  link: string;
}

function itemOf(
  resource: string,
  kind: string,
  title: string,
  record: { id: string; game: string; status: string },
): Item {
  return {
    kind,
    title,
    game: record.game,
    status: record.status,
    link: `/${resource}/${record.id}/show`,
  };
}

/** Each list holds only what the viewer may see. */
async function underWay(id: string): Promise<Item[]> {
  const [applications, scenes, proposals, encounters] = await Promise.all([
    get("/applications", { filter: { author_id: id, status: ["pending", "changes_requested"] } }),
    get("/scenes", { filter: { user_id: id, status: "pending" } }),
    get("/proposals", { filter: { author_id: id, status: ["open", "agreed"] } }),
    get("/encounters", { filter: { owner_id: id, status: ["draft", "active"] } }),
  ]);
  return [
    ...applications.map((one) => itemOf("applications", "Application", one.title, one)),
    ...scenes.map((one) => itemOf("scenes", "Scene", one.title, one)),
    ...proposals.map((one) => itemOf("proposals", `Proposal to ${one.to_name}`, one.title, one)),
    ...encounters.map((one) => itemOf("encounters", "Encounter", one.name, one)),
  ];
}

function Items({ items }: { items: Item[] }): ReactElement {
  const rules = useRules();
  if (items.length === 0) {
    return (
      <Typography variant="body2" sx={{ px: 2.5, pb: 2.5, color: "text.secondary" }}>
        Nothing at the moment.
      </Typography>
    );
  }
  return (
    <List sx={{ pt: 0 }}>
      {items.map(({ kind, title, game, status, link }) => (
        <ListItem key={link} disablePadding>
          <ListItemButton component={Link} to={link} sx={{ gap: 1.5, px: 2.5 }}>
            <ListItemText
              primary={title}
              secondary={[gameNames(rules, [game]), kind].filter(Boolean).join(" · ")}
            />
            <StatusChip status={status} />
          </ListItemButton>
        </ListItem>
      ))}
    </List>
  );
}

export function UnderWay({ userId }: { userId: string }): ReactElement {
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const seesAll = useViewer().id === userId || isStaff;
  const items = useQuery({
    queryKey: ["api", "under way", userId],
    queryFn: () => underWay(userId),
  });
  return (
    <SectionCard
      flush
      title="Under way"
      subtitle={seesAll ? undefined : "Their encounters, and what you share with them."}
    >
      <Loaded query={items}>{(found) => <Items items={found} />}</Loaded>
    </SectionCard>
  );
}
