import Type, { type Static } from "typebox";
import { CarryOver } from "./carry-over.ts";
import { Check, FigureFields } from "./check.ts";
import {
  closed,
  formula,
  Id,
  id,
  keyed,
  Label,
  Labelled,
  Provenance,
  template,
  ValueDefinition,
  VisibilityName,
  type WithId,
} from "./common.ts";
import { Constraint } from "./constraint.ts";
import { EncounterRules } from "./encounter.ts";
import { FieldDefinition, FieldRef, type Fields } from "./field.ts";
import { GROUP_FILES, GroupKeys } from "./group.ts";
import {
  ApplicationKind,
  Correction,
  FollowUp,
  Move,
  OutcomeColumn,
  Purchase,
} from "./operation.ts";
import { PlayFieldDefinition } from "./play-field.ts";
import { Schedule } from "./schedule.ts";
import { StepDefinition } from "./step.ts";
import { Trades } from "./trades.ts";

/** The `$defs` that every declaration's schema refers to. */
export const DEFINITIONS = {
  field: FieldDefinition,
  value: ValueDefinition,
  play_field: PlayFieldDefinition,
  step: StepDefinition,
};

/** The format of the rule files that this release writes. */
export const GAME_FORMAT = 2;

// A whole game cannot be retired.
const { retired: _retired, ...GameLabels } = Labelled;

const GameHeader = closed({
  ...GameLabels,
  format: Type.Optional(
    Type.Integer({
      minimum: 1,
      maximum: GAME_FORMAT,
      description: "The format of its files. 1 unless given; `npx rulewarden upgrade` raises it.",
    }),
  ),
  edition: Type.Optional(
    Type.Integer({
      minimum: 1,
      description: "For a game that comes with Rulewarden: the edition that this copy is based on.",
    }),
  ),
  copy_of: Type.Optional(id("The game that comes with Rulewarden from which this one was copied.")),
  chapters: Type.Optional(
    Type.Array(Id, {
      uniqueItems: true,
      maxItems: 60,
      description: "The rulebook's chapters in order. Each is a file, `chapters/ID.md`.",
    }),
  ),
  time_zone: Type.Optional(
    Type.String({
      description:
        "The zone in which days and weeks begin, such as Europe/Berlin. UTC unless given.",
    }),
  ),
  order: Type.Optional(
    Type.Integer({ description: "Its place in lists of games. Those without one come last." }),
  ),
});

const WeeklyScenes = closed({
  currency: Id,
  reward: Type.Integer({ minimum: 1, maximum: 1000000, description: "What one claim pays." }),
  weekly_cap: Type.Integer({ minimum: 1, description: "The most a character claims in a week." }),
  min_summary: Type.Integer({
    minimum: 1,
    maximum: 2000,
    description: "The fewest letters in a summary.",
  }),
  min_owners: Type.Integer({ minimum: 1, description: "The fewest different players in a scene." }),
  within_days: Type.Integer({
    minimum: 1,
    description: "How many days players have to submit it.",
  }),
  ...Provenance,
});

const RowRule = closed({
  rule: formula("A formula that must be true. `it` is the row."),
  message: template("What `check` says at a row that breaks it."),
  ...Provenance,
});

const TableShape = closed({
  ...Labelled,
  topic: Type.Optional(Type.String({ ...Label, description: "Its heading in the workbench." })),
  columns: Type.Optional(keyed(FieldRef, "What a row holds besides its label and description.")),
  bands: Type.Optional(
    Type.Boolean({
      description:
        "Each row covers the numbers between its `from` and `to`, with no gap or overlap. band() finds the row for a number.",
    }),
  ),
  required: Type.Optional(Type.Array(Id, { description: "Rows that the table must have." })),
  requires: Type.Optional(keyed(RowRule, "Rules that each row must meet.")),
  union: Type.Optional(
    Type.Array(Id, {
      description:
        "Makes the table from the rows of these other tables. It then has no file of its own.",
    }),
  ),
});

const Setting = closed({
  ...Labelled,
  value: Type.Unsafe<string | number | boolean>({ type: ["string", "number", "boolean"] }),
});

const Derived = closed({
  ...Labelled,
  ...FigureFields,
  each: Type.Optional(
    formula(
      "A table or map. `value` is worked out for each entry, `it`, and the results make a map.",
    ),
  ),
  out_of: Type.Optional(formula("Draws the value as progress toward this number.")),
  note: Type.Optional(template("Shown beside the value.")),
  when: Type.Optional(formula("Whether the sheet shows it.")),
  section: Type.Optional(
    Type.String({ description: "The heading under which the sheet shows it." }),
  ),
  visibility: Type.Optional(VisibilityName),
});

const Currency = closed({
  ...Labelled,
  opening: Type.Optional(formula("A new character's balance. It can read the sheet.")),
  events_only: Type.Optional(Type.Boolean({ description: "Only events can pay it." })),
  suggested: Type.Optional(
    formula("The amount that a new row of an event starts with. It can read the settings."),
  ),
  visibility: Type.Optional(VisibilityName),
});

const Ending = closed({
  ...Labelled,
  when: formula("Whether the character ends. This is checked after every change to the sheet."),
  status: Type.Enum(["retired", "dead"]),
});

const Example = closed({
  ...Labelled,
  check: Type.Optional(Type.String({ description: "The check to run on `input`." })),
  input: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
  sheet: Type.Optional(
    Type.Record(Type.String(), Type.Unknown(), {
      description: "In place of `check`: a character application.",
    }),
  ),
  result: Type.Record(Type.String(), Type.Unknown(), {
    description:
      "The expected result. For a sheet: derived values, balances, and under `breaks` the rules that it should break.",
  }),
});

/** Files that hold one object. */
export const SINGLE_FILES = { game: GameHeader, scenes: WeeklyScenes, encounters: EncounterRules };

/** Files that hold rows by id. Every other file is a table that `tables.yaml` describes. */
export const KEYED_FILES = {
  tables: keyed(TableShape, "The game's tables, and what their rows hold."),
  settings: keyed(Setting, "Single values, read as `settings.NAME`."),
  sheet: keyed(FieldRef, "The character sheet. It needs a text field called `name`."),
  derived: keyed(
    Derived,
    "Values worked out from the sheet, read as `derived.NAME`. Each is as private as what it reads, unless it says otherwise.",
  ),
  currencies: keyed(
    Currency,
    "Points that are earned and spent. The ledger records them, and formulas read `balances.NAME`.",
  ),
  creation: keyed(Constraint, "Rules that only a new character must meet."),
  gates: keyed(Constraint, "Rules that every sheet must meet at all times."),
  endings: keyed(Ending, "States that retire or kill a character automatically."),
  checks: keyed(Check, "Rolls and calculations."),
  purchases: keyed(Purchase, "What a player can buy. An input called `target` is what is bought."),
  applications: keyed(
    ApplicationKind,
    "What a player can apply for. The kind `character` asks for the sheet as well as its own input.",
  ),
  moves: keyed(Move, "What can be done from the sheet."),
  follow_ups: keyed(FollowUp, "What can be done about a roll once it is made, such as a re-roll."),
  corrections: keyed(Correction, "What staff can correct, with a reason."),
  outcomes: keyed(
    OutcomeColumn,
    "What an event can give besides currencies, as columns of its grid. If a column has one input, its cell holds just that value.",
  ),
  examples: keyed(Example, "Inputs with their expected results, which `check` runs."),
};

type KeyedFiles = typeof KEYED_FILES;

export type Group = Static<Type.TObject<typeof GroupKeys>> & {
  [File in (typeof GROUP_FILES)[number]]?: Static<KeyedFiles[File]>;
};

const GroupShape = closed({
  ...GroupKeys,
  ...Object.fromEntries(GROUP_FILES.map((name) => [name, Type.Optional(KEYED_FILES[name])])),
});

/** Files that a game may leave out. A game that has a table with such a name keeps it as a table. */
export const EXTRA_FILES = {
  group_sheets: keyed(
    GroupShape,
    "Kinds of sheet that have members, such as a crew. Each holds its own `sheet`, `currencies`, `moves` and so on.",
  ),
  monster: keyed(
    FieldRef,
    "The short sheet of an NPC. Where a fight reads a character's field or derived value, it reads the NPC's field with the same id.",
  ),
  trades: Trades,
  schedule: Schedule,
  carry_over: CarryOver,
};

export type Declaration<File extends keyof KeyedFiles> = WithId<Static<KeyedFiles[File]>[string]>;

export interface RuleRow {
  id: string;
  label: string;
  description?: string;
  house?: string[];
  common?: string[];
  retired?: boolean;
  [column: string]: unknown;
}

/** A compiled game: each keyed file as an ordered array, empty where the file is absent. */
export type Game = { [File in keyof KeyedFiles]: Declaration<File>[] } & WithId<
  Static<typeof GameHeader>
> & {
    scenes?: Static<typeof WeeklyScenes>;
    encounters?: EncounterRules;
    group_sheets?: Record<string, Group>;
    monster?: Fields;
    trades?: Trades;
    schedule?: Static<typeof Schedule>;
    carry_over?: Static<typeof CarryOver>;
    /** The Markdown of each of `chapters`. */
    chapter_texts?: Record<string, string>;
    /** Set where these are a group's rules, which `groupsOf` makes. */
    group?: WithId<Group> & { game: Game };
    /** The rows of each table that has a file, by the table's id. */
    rows: Record<string, RuleRow[]>;
  };
