import Type from "typebox";
import {
  type CharacterState,
  createSheet,
  creationFields,
  formSchema,
  type Game,
  labelOf,
  maySee,
  member,
  normalizeFields,
  type SheetEdit,
  sheetFields,
  type Values,
} from "../../../engine/index.ts";
import {
  agrees,
  type Context,
  can,
  defineAction,
  invalid,
  reference,
  refuseErrors,
  schemaErrors,
} from "../../../runtime/index.ts";
import { newId } from "../../../store/index.ts";
import { characterGameOf, keptSchema, underRules } from "../../games/index.ts";
import { staffNoteActions } from "../../staff-notes/index.ts";
import { createCharacter } from "../change/create.ts";
import { postChange } from "../change/post.ts";
import { type Character, characterTarget } from "../character.ts";
import { plays } from "../move-rights.ts";
import { characterResource } from "../views/characters.ts";
import { sightOf, visibleSheet } from "../views/visible.ts";
import { operationId } from "./operation-input.ts";

export const SheetValues = Type.Unsafe<Values>({ type: "object", title: "Sheet" });

/** A new sheet from the input `sheet`, or a 422 with every rule that it breaks. */
export function sheetFromForm(game: Game, sheet: Values): CharacterState {
  const schema = keptSchema(game, "creation", () =>
    formSchema(game, creationFields(game), { mode: "form" }),
  );
  refuseErrors(schemaErrors(schema, sheet, "sheet"));
  return underRules(() => createSheet(game, sheet, newId), { prefix: "sheet" });
}

const create = defineAction({
  resource: characterResource,
  subject: "none",
  name: "create",
  label: "Create a character",
  description: "Makes a sheet without an application, under the same rules.",
  permission: "characters.create",
  tone: "primary",
  input: Type.Object({
    game: operationId("Game"),
    owner_id: reference("Player", "users"),
    sheet: SheetValues,
  }),
  async run(context) {
    const { game: gameId, owner_id: ownerId, sheet } = context.input;
    context.dealWith(ownerId);
    const game = characterGameOf(context.rules, gameId);
    const { id } = await createCharacter(context, {
      ...sheetFromForm(game, sheet),
      game: game.id,
      ownerId,
      summary: "Created by staff",
    });
    return { id };
  },
});

/** Compares with what this viewer is shown, so that a guess at a hidden value learns nothing. */
function textEdits(character: Character, sent: Values, context: Context): SheetEdit[] {
  const sight = sightOf(character, context);
  const shown = visibleSheet(character, sight);
  const fields = sheetFields(sight.game);
  return Object.entries(sent).flatMap(([id, value]): SheetEdit[] => {
    const before = member(shown, id);
    if (agrees(value, before)) return [];
    const field = Object.hasOwn(fields, id) ? fields[id] : undefined;
    const refuse = (why: string): never => {
      throw invalid({ [`sheet.${id}`]: `${labelOf(field ?? {}, id)} ${why}` });
    };
    if (!field || !maySee(sight.clearance, field.visibility)) return refuse("is not on the sheet.");
    if (field.type !== "text" || !field.descriptive) {
      return refuse(
        "is a mechanic, so only a purchase, an application or a correction changes it.",
      );
    }
    const schema = keptSchema(sight.game, `text ${id}`, () =>
      formSchema(sight.game, { [id]: field }, { mode: "form" }),
    );
    const normalized =
      typeof value === "string" ? normalizeFields({ [id]: field }, sent) : { [id]: value };
    refuseErrors(schemaErrors(schema, normalized, "sheet"));
    const after = normalized[id];
    return after === before ? [] : [{ op: "set", path: [id], before, after }];
  });
}

const update = defineAction({
  resource: characterResource,
  name: "update",
  label: "Edit text",
  description: "Changes the name and other descriptive text. It changes no mechanic.",
  permission: "signed_in",
  input: Type.Object({
    name: Type.Optional(Type.String({ title: "Name" })),
    sheet: Type.Optional(SheetValues),
  }),
  mechanics: ["game", "owner_id", "status", "portrait_id", "balances"],
  ignores: ["change_id", "roll_id"],
  offeredTo: ({ subject, viewer }) => plays(viewer, subject) || can(viewer, "characters.correct"),
  async run(context) {
    const { subject } = context;
    const { name, sheet = {} } = context.input;
    // The name stands in the record twice, and either may be the one that was edited.
    const names = new Set(
      [name, sheet.name].filter((one) => one !== undefined && one !== subject.name),
    );
    if (names.size > 1)
      throw invalid({ name: "The record and its sheet give two different new names." });
    const [renamed = subject.name] = names;
    const edits = textEdits(subject, { ...sheet, name: renamed }, context);
    if (edits.length === 0) return;
    await postChange(context, {
      characterId: subject.id,
      kind: "edit",
      summary: "Text edited",
      edits,
    });
  },
});

const notes = staffNoteActions({
  resource: characterResource,
  table: "character_notes",
  column: "character_id",
  about: characterTarget,
});

export const sheetActions = [create, update, ...notes];
