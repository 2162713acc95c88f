import { type ComponentType, createContext, useContext } from "react";
import type { ResourceProps } from "react-admin";
import { matchPath } from "react-router-dom";
import type { Game } from "../server/engine/format/game.ts";
import type { Need } from "./client/access.ts";

export const MENU_GROUPS = ["Home", "Play", "Staff", "Rules", "Community"] as const;

export interface MenuEntry {
  label: string;
  to: string;
  icon: ComponentType;
  group: (typeof MENU_GROUPS)[number];
  /** Hides the entry while a game that has no use for it is chosen. */
  when?: (game: Game) => boolean;
}

export interface ScreenRoute {
  path: string;
  screen: ComponentType;
  /** `public` also opens without signing in. `bare` does too, and never has the menu around it. */
  access?: "public" | "bare";
}

/** Something that a section adds to a screen that it does not own. */
interface SlotItem {
  component: ComponentType;
  permission?: Need;
}

export type SlotName =
  "appBarItems" | "banners" | "dashboardCards" | "accountCards" | "settingsCards" | "signInItems";

/** What one folder adds to the console. Every screen in it is `lazy(() => import(...))`. */
export interface Section extends Partial<Record<SlotName, SlotItem[]>> {
  resources?: ResourceProps[];
  routes?: ScreenRoute[];
  menu?: MenuEntry[];
  /** What a screen needs, and so its menu entry too, by a path such as `/workbench/*`. */
  guards?: Record<string, Need>;
}

export const SectionsContext = createContext<Section[]>([]);

export function useSections(): Section[] {
  return useContext(SectionsContext);
}

export function permissionAt(sections: Section[], pathname: string): Need | undefined {
  const guards = sections.flatMap((section) => Object.entries(section.guards ?? {}));
  return guards.find(([path]) => matchPath(path, pathname))?.[1];
}
