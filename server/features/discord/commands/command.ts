import type { APIApplicationCommandOptionChoice } from "discord-api-types/v10";
import type { Context } from "../../../runtime/index.ts";
import { fold } from "../../../store/index.ts";
import type { Row } from "../components.ts";
import { clip } from "../message.ts";

export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;

/** One use of a command. Its viewer is the linked user, without the staff view. */
export interface Invocation extends Context {
  options: Record<string, string | undefined>;
  /** Makes a repeat of the same interaction do nothing twice. */
  idempotencyKey: string;
}

export type Choice = APIApplicationCommandOptionChoice<string>;

export interface Option {
  name: string;
  description: string;
  required?: boolean;
  /** True or false, where other options are text. */
  flag?: boolean;
  suggest?(invocation: Invocation, typed: string): Promise<Choice[]>;
}

export interface Answer {
  lines: string[];
  link?: string;
  /** Shown to the whole channel, so it must have been read as an onlooker. */
  open?: boolean;
  rows?: Row[];
  /** A message of its own, which leaves the one that was clicked as it is. */
  aside?: boolean;
  /** An open answer that follows this private one. */
  forChannel?: Answer | undefined;
}

export interface Command {
  name: string;
  description: string;
  /** Discord wants the required ones first. */
  options: Option[];
  run(invocation: Invocation): Promise<Answer>;
}

/** Discord sends this in place of a suggestion's value when a command is pasted or edited. */
export function suggestedName(name: string): string {
  return clip(name, MAX_CHOICE_LENGTH);
}

export function matching(choices: Choice[], typed: string): Choice[] {
  return choices.filter(({ name }) => fold(name).includes(fold(typed)));
}
