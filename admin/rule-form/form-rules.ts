import {
  type Balances,
  type CharacterState,
  creationFields,
  type Fields,
  type Game,
  type Inspection,
  inputFields,
  inspectCreation,
  inspectOperation,
  type OperationKind,
  orRefusal,
  RuleError,
  type Values,
  withGroups,
} from "../../server/engine/index.ts";

const DAY_MS = 86_400_000;

/** What a form asks for, and how the engine judges what has been typed so far. */
export interface FormRules {
  game: Game;
  fields: Fields;
  character?: CharacterState;
  inspect(values: Values): Inspection & { opening?: Balances };
}

/** A new character's form. `fields` may add questions that are no part of the sheet. */
export function creationRules(game: Game, fields: Fields = creationFields(game)): FormRules {
  return {
    game,
    fields,
    inspect(values) {
      const draft = orRefusal(() => inspectCreation(game, values));
      const report = { violations: draft.violations, cost: null, figures: [], checks: [] };
      if (draft instanceof RuleError) return { ...report, budgets: [] };
      const isSound = draft.violations.length === 0 && draft.budgets.length > 0;
      return { ...report, budgets: draft.budgets, opening: isSound ? draft.balances : undefined };
    },
  };
}

interface Operation {
  kind: OperationKind;
  id: string;
  character: CharacterState & { groups?: Values };
  asker?: "player" | "staff";
  /** Inputs that the screen has already chosen, such as a purchase's `target`. */
  fixed?: Values;
}

/** The form of a purchase, application, move or correction, for one character. */
export function operationRules(game: Game, operation: Operation): FormRules {
  const { kind, id, asker = "player", fixed = {} } = operation;
  const { balances, groups } = operation.character;
  const sheet = withGroups(operation.character.sheet, groups);
  const asked = Object.entries(inputFields(game, kind, id, asker));
  const today = todayIn(game);
  return {
    game,
    fields: Object.fromEntries(asked.filter(([name]) => !(name in fixed))),
    character: { sheet, balances },
    inspect: (values) =>
      inspectOperation(game, { sheet, balances, kind, id, today, input: { ...values, ...fixed } }),
  };
}

/** The `today` of formulas. Swedish dates are written as ISO dates are. */
export function todayIn(game: Game): number {
  const date = new Date().toLocaleDateString("sv", { timeZone: game.time_zone ?? "UTC" });
  return Date.parse(date) / DAY_MS;
}
