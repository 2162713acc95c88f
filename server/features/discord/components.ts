// Buttons, menus and modals, cut to Discord's limits.
import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APIStringSelectComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord-api-types/v10";
import { chunk } from "es-toolkit";
import { clip } from "./message.ts";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Button = APIButtonComponentWithCustomId;
export type Menu = APIStringSelectComponent;
export type Modal = APIModalInteractionResponseCallbackData;

export const MAX_MENU_OPTIONS = 25;
export const MAX_BUTTON_LABEL = 80;
const MAX_ROWS = 5;
const BUTTONS_IN_ROW = 5;
const MAX_OPTION_TEXT = 100;
const MAX_PLACEHOLDER = 150;
const MAX_MODAL_LABEL = 45;
const MAX_MODAL_HELP = 100;
const MAX_TYPED = 4000;

/** Discord refuses a blank label. */
function fitted(text: string, limit: number): string {
  return clip(text.replace(/\s+/g, " ").trim() || "…", limit);
}

export function button(
  custom_id: string,
  label: string,
  style: Button["style"] = ButtonStyle.Secondary,
): Button {
  return { type: ComponentType.Button, custom_id, label: fitted(label, MAX_BUTTON_LABEL), style };
}

/** What does not fit an option's label goes on in the line under it. */
export function menuOption(value: string, text: string, isChosen: boolean): APISelectMenuOption {
  const whole = fitted(text, Infinity);
  const label = clip(whole, MAX_OPTION_TEXT);
  const rest = label === whole ? undefined : `…${whole.slice(label.length - 1)}`;
  return { value, label, description: rest && clip(rest, MAX_OPTION_TEXT), default: isChosen };
}

/** It can always be emptied, and takes up to `most` options. */
export function menu(
  custom_id: string,
  placeholder: string,
  options: APISelectMenuOption[],
  most: number,
): Menu {
  return {
    type: ComponentType.StringSelect,
    custom_id,
    placeholder: fitted(placeholder, MAX_PLACEHOLDER),
    options,
    required: false,
    min_values: 0,
    max_values: Math.max(1, Math.min(most, options.length)),
  };
}

/** A menu fills its row, and the buttons share the rows after the menus. */
export function rowsOf(controls: (Button | Menu)[]): Row[] {
  const menus = controls.filter(({ type }) => type === ComponentType.StringSelect);
  const buttons = controls.filter(({ type }) => type === ComponentType.Button);
  return [...chunk(menus, 1), ...chunk(buttons, BUTTONS_IN_ROW)].map((components) => ({
    type: ComponentType.ActionRow,
    components,
  }));
}

interface Paging {
  page: number;
  /** The id of a button that turns to a page. */
  turnTo(page: number): string;
  /** Up to three buttons that are on every page. */
  always: Button[];
}

/** As many of the controls as one message holds, with buttons that lead to the others. */
export function pageOf(controls: (Button | Menu)[], { page, turnTo, always }: Paging): Row[] {
  const pages = chunk(rowsOf(controls), MAX_ROWS - 1);
  const shown = Math.min(page, pages.length - 1);
  const turns: Button[] = [];
  if (shown > 0) turns.push(button(turnTo(shown - 1), "‹ Previous"));
  if (shown < pages.length - 1) {
    turns.push(button(turnTo(shown + 1), `More (${shown + 2} of ${pages.length}) ›`));
  }
  return [...(pages[shown] ?? []), ...rowsOf([...turns, ...always])];
}

interface Question {
  title: string;
  label: string;
  help: string;
  text: string;
  isLong: boolean;
  maxLength?: number | undefined;
}

/** A pop-up that asks for one text. */
export function modal(custom_id: string, question: Question): Modal {
  const { title, label, help, text, isLong, maxLength = MAX_TYPED } = question;
  const max_length = Math.max(1, Math.min(maxLength, MAX_TYPED));
  return {
    custom_id,
    title: fitted(title, MAX_MODAL_LABEL),
    components: [
      {
        type: ComponentType.Label,
        label: fitted(label, MAX_MODAL_LABEL),
        description: help ? fitted(help, MAX_MODAL_HELP) : undefined,
        component: {
          type: ComponentType.TextInput,
          custom_id: "text",
          style: isLong ? TextInputStyle.Paragraph : TextInputStyle.Short,
          required: false,
          max_length,
          value: text ? clip(text, max_length) : undefined,
        },
      },
    ],
  };
}
