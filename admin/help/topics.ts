import { matchPath } from "react-router-dom";

/** Where the manual explains each screen. The first path that fits is taken. */
export const TOPICS: Record<string, string> = {
  "/account": "players.md#your-account",
  "/appeals": "threads.md#decide-an-appeal",
  "/applications/*": "players.md#apply",
  "/audit/*": "admins.md#read-the-audit-log",
  "/backups": "backups.md",
  "/bestiary/*": "reviewers.md#manage-an-encounter",
  "/characters": "roster.md",
  "/characters/create": "admins.md#bring-in-characters",
  "/characters/*": "players.md#use-your-character",
  "/encounters/*": "players.md#play-an-encounter",
  "/events/*": "events.md",
  "/groups": "players.md#join-a-group",
  "/imports": "spreadsheets.md#characters",
  "/inbox": "players.md#find-your-way",
  "/ledger/*": "admins.md#reverse-a-change",
  "/proposals/*": "players.md#give-or-trade",
  "/reports/*": "reports.md",
  "/review": "reviewers.md#decide-applications",
  "/rule_changes": "players.md#find-your-way",
  "/rulebook/*": "players.md#find-your-way",
  "/scenes/review": "reviewers.md#review-scenes",
  "/scenes/*": "players.md#claim-a-weekly-scene",
  "/schedule": "groups-and-trades.md#the-schedule",
  "/settings": "admins.md#the-owners-tasks",
  "/sheet-updates": "spreadsheets.md#update-many-sheets",
  "/users/*": "admins.md#bring-people-in",
  "/workbench/defaults": "rules-keepers.md#go-through-the-defaults",
  "/workbench/drafts/:id/plan": "rules-keepers.md#review-the-plan",
  "/workbench/drafts/*": "rules-keepers.md#edit-a-draft",
  "/workbench/flagged": "admins.md#flagged-sheets",
  "/workbench/history/*": "rules-keepers.md#publish-and-roll-back",
  "/workbench/odds": "rules-keepers.md#count-the-odds",
  "/workbench/simulate": "rules-keepers.md#simulate-fights",
  "/workbench": "rules-keepers.md",
};

/** The manual's table of contents. */
export const CONTENTS = "README";

export function topicAt(pathname: string): string {
  const found = Object.entries(TOPICS).find(([path]) => matchPath(path, pathname));
  return found?.[1] ?? `${CONTENTS}.md`;
}

/** The console's route for a link such as `players.md#apply`. Null if it is to no page of the manual. */
export function routeOf(link: string): string | null {
  const [, name, anchor = ""] = /^([\w-]+)\.md(#.*)?$/.exec(link) ?? [];
  if (!name) return null;
  return name === CONTENTS ? `/help${anchor}` : `/help/${name}${anchor}`;
}

/** The console's route for the passage that explains a screen. */
export function helpAt(pathname: string): string {
  return routeOf(topicAt(pathname)) ?? "/help";
}
