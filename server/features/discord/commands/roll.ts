import { bold } from "../../../discord-text.ts";
import type { Declaration, Game, Values } from "../../../engine/index.ts";
import { execute } from "../../../runtime/index.ts";
import { Names } from "../../../spreadsheet/index.ts";
import { nameKey } from "../../../store/index.ts";
import type { ChangeReceipt, CharacterRecord, SavedRoll } from "../../characters/api.ts";
import { gameOf } from "../../games/index.ts";
import { actionNamed, read } from "../console.ts";
import { announceRoll } from "../play/topics/rolls.ts";
import { characterOption, chosenCharacter, ownActive, ownCharacters } from "./characters.ts";
import { type Choice, type Command, type Invocation, matching, suggestedName } from "./command.ts";
import { MoveInput } from "./move-input.ts";

function rollsOf(game: Game): Declaration<"moves">[] {
  return game.moves.filter(
    (move) => move.checks && move.by !== "staff" && !move.retired && !move.targets,
  );
}

function savedRollsOf(invocation: Invocation, characters: CharacterRecord[]): Promise<SavedRoll[]> {
  const filter = { character_id: characters.map(({ id }) => id) };
  return read(invocation, "saved_rolls", { filter });
}

interface Chosen {
  character: CharacterRecord;
  move: string;
  input: MoveInput;
  /** What a saved roll fills in. */
  saved: Values;
}

async function chosenMove(invocation: Invocation): Promise<Chosen> {
  const character = await chosenCharacter(invocation, ownActive(invocation));
  const game = gameOf(invocation.rules, character.game);
  const typed = invocation.options.move ?? "";
  const saved = (await savedRollsOf(invocation, [character])).find(
    ({ id, name }) =>
      id === typed || nameKey(suggestedName(name)) === nameKey(suggestedName(typed)),
  );
  const moves = rollsOf(game).map(({ id, label }) => ({
    id,
    label,
    aliases: [suggestedName(label)],
  }));
  const { id } = new Names(moves).one(saved?.move ?? typed, "roll");
  return {
    character,
    move: id,
    input: new MoveInput(game, id, character.sheet),
    saved: saved?.input ?? {},
  };
}

async function suggestMoves(invocation: Invocation, typed: string): Promise<Choice[]> {
  const characters = invocation.options.character
    ? [await chosenCharacter(invocation, ownActive(invocation))]
    : await ownCharacters(invocation);
  const moves = [...new Set(characters.map(({ game }) => game))].flatMap((game) =>
    rollsOf(gameOf(invocation.rules, game)),
  );
  const saved = (await savedRollsOf(invocation, characters)).map(({ id, name }) => ({
    name,
    value: id,
  }));
  return matching([...saved, ...moves.map(({ id, label }) => ({ name: label, value: id }))], typed);
}

async function suggestInput(invocation: Invocation, typed: string): Promise<Choice[]> {
  const { input } = await chosenMove(invocation);
  return input.complete(typed).map((line) => ({ name: line, value: line }));
}

export const roll: Command = {
  name: "roll",
  description: "Make one of your character's rolls",
  options: [
    { name: "move", description: "What to roll", required: true, suggest: suggestMoves },
    characterOption("character", "Needed only if you have several", ownActive),
    {
      name: "with",
      description: "What the roll asks for, as name: value, name: value",
      suggest: suggestInput,
    },
  ],
  async run(invocation) {
    const { runtime, viewer: caller, options, idempotencyKey } = invocation;
    const { character, move, input, saved } = await chosenMove(invocation);
    const body = { ...saved, ...input.read(options.with ?? ""), move };
    const action = actionNamed(runtime, "characters", "move");
    const request = { caller, id: character.id, body, idempotencyKey };
    const { answer } = await execute<ChangeReceipt>(runtime, action, request);
    if (answer.roll_id) return announceRoll(invocation, answer.roll_id);
    return { lines: [`${bold(character.name)}: Done.`] };
  },
};
