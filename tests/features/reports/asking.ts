import type { Client, Json } from "../../support/client.ts";
import { GAME } from "../events/cast.ts";

export function ask(viewer: Client, route: string, report: string, more: object = {}) {
  return viewer.get(`/reports/${route}?${new URLSearchParams({ game: GAME, report, ...more })}`);
}

/** Each bar's values, by its label. */
export async function barsOf(viewer: Client, report: string, more?: object): Promise<Json> {
  const { bars } = await ask(viewer, "chart", report, more).ok();
  return Object.fromEntries(bars.map(({ label, values }: Json) => [label, values]));
}

export async function cellsOf(viewer: Client, report: string, more?: object): Promise<Json[]> {
  const { rows } = await ask(viewer, "rows", report, more).ok();
  return rows.map(({ cells }: Json) => cells);
}
