import {
  type Declaration,
  type Game,
  inputFields,
  orRefusal,
  RuleError,
  runOperation,
  type Values,
  withGroups,
} from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { type FormRules, operationRules, todayIn } from "../rule-form/index.ts";

export type Correction = Declaration<"corrections">;

/** A correction that has been chosen. Without a character, it is for all that are selected. */
export interface Choice {
  id: string;
  character_id?: string | undefined;
}

/** One that has been filled in, as the server takes it. */
export interface Step extends Choice {
  input: Values;
}

export function openCorrections(game: Game): Correction[] {
  return game.corrections.filter(({ retired }) => !retired);
}

/** An entry is on one sheet only, so such a correction cannot be for many. */
export function picksEntry({ input = {} }: Correction): boolean {
  return Object.values(input).some((field) => ("of" in field ? field.of : field).type === "entry");
}

/** The one sheet that a choice is for, if it is not for several. */
export function subjectOf(
  characters: CharacterRecord[],
  { character_id }: Pick<Choice, "character_id">,
): CharacterRecord | undefined {
  return characters.length === 1 ? characters[0] : characters.find(({ id }) => id === character_id);
}

/** The sheet as these steps would leave it. One that the rules refuse is left for the preview to report. */
function afterSteps(game: Game, character: CharacterRecord, steps: Step[]): CharacterRecord {
  const { balances } = character;
  let sheet = withGroups(character.sheet, character.groups);
  let entries = 0;
  const tools = { newId: (): string => `new-${entries++}`, unjudged: true };
  for (const { id, input, character_id = character.id } of steps) {
    if (character_id !== character.id) continue;
    const request = { sheet, balances, kind: "corrections", id, input } as const;
    const result = orRefusal(() => runOperation(game, { ...request, today: todayIn(game) }, tools));
    if (!(result instanceof RuleError)) sheet = result.sheet;
  }
  return { ...character, sheet };
}

/** The form of a correction that follows these steps. For many sheets, only the preview judges it. */
export function correctionRules(
  game: Game,
  id: string,
  subject: CharacterRecord | undefined,
  steps: Step[],
): FormRules {
  if (subject) {
    const character = afterSteps(game, subject, steps);
    return operationRules(game, { kind: "corrections", id, character, asker: "staff" });
  }
  return {
    game,
    fields: inputFields(game, "corrections", id, "staff"),
    inspect: () => ({ violations: [], budgets: [], cost: null, figures: [], checks: [] }),
  };
}
