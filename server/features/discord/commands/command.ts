import type { Context } from "../../../runtime/index.ts";
import { fold } from "../../../store/index.ts";

export const MAX_CHOICES = 25;
export const MAX_CHOICE_LENGTH = 100;

/** One use of a command. Its viewer is the linked user, without the staff view. */
export interface Invocation extends Context {
  options: Record<string, string | undefined>;
  /** Makes a repeat of the same interaction do nothing twice. */
  idempotencyKey: string;
}

export interface Choice {
  name: string;
  value: string;
}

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
}

export interface Command {
  name: string;
  description: string;
  /** Discord wants the required ones first. */
  options: Option[];
  run(invocation: Invocation): Promise<Answer>;
}

export function matching(choices: Choice[], typed: string): Choice[] {
  return choices.filter(({ name }) => fold(name).includes(fold(typed)));
}
