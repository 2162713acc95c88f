import type { Page } from "playwright-core";
import type { Client } from "../../support/client.ts";

/** How a user reaches one action in the console. */
export interface Way {
  as: Client;
  at: string;
  /** The buttons, menu items, switches and check boxes that lead to its form. */
  press?: (string | RegExp)[];
  /** What the form needs, beyond plain text in each required field. */
  fill?: (page: Page) => Promise<unknown>;
  /** The button that sends it, where that is not the last form's. */
  send?: string | RegExp;
  game?: string;
}

/** By `resource.action`. Each sets up records of its own. */
export type Ways = Record<string, () => Promise<Way> | Way>;

export const MENU = /^(Actions for|More actions)/;
