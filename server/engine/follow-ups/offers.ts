import { once } from "es-toolkit";
import { formSchema } from "../display/form-schema.ts";
import { orRefusal, RuleError } from "../errors.ts";
import type { Game } from "../format/game.ts";
import { createEnv, type Facts } from "../formula/env.ts";
import { findObjections } from "../operations/inspect.ts";
import { inputFields } from "../operations/offers.ts";
import type { RefusalReader } from "../operations/secrecy.ts";
import { type FollowUp, remakesRoll } from "../program/compile-follow-up.ts";
import { programOf } from "../program/index.ts";
import type { RolledGroup } from "../rolling/draw.ts";
import { type CheckResult, resultValues } from "../rolling/roll.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import type { CharacterState } from "../sheet/standing.ts";
import type { Values } from "../values.ts";

const MAX_SAID = 1000;

/** A move that drew dice, and what has become of it. */
export interface PastRoll {
  move: string;
  input: Values;
  results: CheckResult[];
  /** It has taken another's place. */
  is_reroll: boolean;
  /** The character has rolled again since, or its sheet has changed. */
  stale: boolean;
  /** The follow-ups that it has had, in order. */
  taken: string[];
}

export interface RollSituation extends CharacterState {
  roll: PastRoll;
  today: number | undefined;
  /** Who is told why a follow-up is refused. */
  reader?: RefusalReader | undefined;
}

export interface OpenFollowUp {
  source: FollowUp;
  /** The result that it follows. */
  result: CheckResult;
  /** The dice that a re-roll takes, and how many may be picked. Without `most`, it takes them all. */
  dice: { group: RolledGroup; most: number | undefined } | undefined;
  /** Why its `requires` refuse it, or null. */
  whyBlocked(): string | null;
}

export function factsOf(situation: RollSituation, result: CheckResult): RollSituation & Facts {
  return { rolled: { roll: resultValues(result) }, ...situation };
}

function comesNext(source: FollowUp, roll: PastRoll): boolean {
  if (source.retired || !source.moves.includes(roll.move)) return false;
  if (remakesRoll(source) && (roll.is_reroll || roll.stale)) return false;
  if (roll.taken.includes(source.id) && !source.repeats) return false;
  // What has been begun can be finished at leisure.
  return source.after ? roll.taken.includes(source.after) : !roll.stale;
}

/** What can still be done about a roll, by anyone. */
export function openFollowUps(
  game: Game,
  situation: RollSituation,
  fits = (_source: FollowUp): boolean => true,
): OpenFollowUp[] {
  const { roll } = situation;
  const taken = game.follow_ups.filter(({ id }) => roll.taken.includes(id));
  if (taken.some((source) => source.closes || remakesRoll(source))) return [];

  return game.follow_ups.flatMap((source) => {
    const result = roll.results.find(({ check }) => check === source.check);
    const program = programOf(game).followUps.get(source.id);
    if (!result || !program || !comesNext(source, roll) || !fits(source)) return [];
    const facts = factsOf(situation, result);
    const env = createEnv(facts);
    const group = result.dice.find(({ id }) => id === source.reroll?.dice);
    if (orRefusal(() => program.when.run(env)) !== true || (source.reroll?.dice && !group))
      return [];
    const most = orRefusal(() => program.most?.run(env) as number | undefined);
    if (most instanceof RuleError) return [];

    const request = { kind: "follow_ups", id: source.id, ...facts } as const;
    const whyBlocked = once(
      () =>
        findObjections(game, request)
          .map(({ message }) => message)
          .join(" ") || null,
    );
    return { source, result, dice: group && { group, most }, whyBlocked };
  });
}

/** Free text that goes with a move, and that no formula reads. */
export function saidField(title: string): FormSchema {
  return { type: "string", title, minLength: 1, maxLength: MAX_SAID, "x-widget": "paragraph" };
}

/** Its own input, with `reroll` for the dice to pick and `says` for its text. Without a sheet, only its shape. */
export function followUpForm(
  game: Game,
  { source, dice }: Pick<OpenFollowUp, "source" | "dice">,
  facts: Facts,
): FormSchema {
  const asker = source.by === "staff" ? "staff" : "player";
  const fields = inputFields(game, "follow_ups", source.id, asker);
  const own = formSchema(game, fields, { mode: "form", facts });
  const added: Record<string, FormSchema> = {};
  if (dice?.most !== undefined) {
    added.reroll = {
      type: "array",
      title: "Dice to roll again",
      items: { type: "integer", minimum: 1 },
      minItems: 1,
      maxItems: dice.most,
      uniqueItems: true,
      ...(facts.sheet && { "x-dice": dice.group }),
    };
  }
  if (source.says) added.says = saidField(source.says);
  return {
    ...own,
    properties: { ...own.properties, ...added },
    required: [...(own.required ?? []), ...Object.keys(added)],
  };
}
