import { bold, literal } from "../../../discord-text.ts";
import { describeValue, type Game, labelOf, member } from "../../../engine/index.ts";
import type { Context } from "../../../runtime/index.ts";
import type { CharacterRecord } from "../../characters/api.ts";
import { gameOf } from "../../games/index.ts";
import { asOnlooker, read } from "../console.ts";
import { clip, consoleLink } from "../message.ts";
import { characterOption, chosenCharacter, findCharacter, ownCharacters } from "./characters.ts";
import type { Command } from "./command.ts";

const MAX_VALUE_LENGTH = 400;

function labelled(label: string, text: string): string {
  return text && `${bold(label)}: ${literal(clip(text, MAX_VALUE_LENGTH))}`;
}

function balancesOf(game: Game, { balances }: CharacterRecord): string {
  return game.currencies
    .filter(({ id }) => Object.hasOwn(balances, id))
    .map(({ id, label }) => `${balances[id]} ${label}`)
    .join(", ");
}

function derivedOf(game: Game, { derived }: CharacterRecord): string {
  return game.derived
    .flatMap((figure) => {
      const value = member(derived, figure.id);
      return typeof value === "number" ? `${labelOf(figure, figure.id)} ${value}` : [];
    })
    .join(", ");
}

/** Prose comes last, since it is what a long sheet can best spare. */
function sheetLines({ rules }: Context, character: CharacterRecord): string[] {
  const { name, owner_name, sheet, status } = character;
  const game = gameOf(rules, character.game);
  const fields = game.sheet.filter(({ id }) => id !== "name");
  const prose = fields.filter((field) => field.type === "text" && field.paragraph);
  const lineOf = (field: Game["sheet"][number]): string =>
    labelled(labelOf(field, field.id), describeValue(game, field, member(sheet, field.id), sheet));
  return [
    `${bold(name)} (${literal(game.label)}, ${status}), played by ${literal(owner_name)}`,
    labelled("Balance", balancesOf(game, character)),
    ...fields.filter((field) => !prose.includes(field)).map(lineOf),
    labelled("Derived", derivedOf(game, character)),
    ...prose.map(lineOf),
  ];
}

const anyCharacter = characterOption("character", "Your own, unless you name another");

export const sheet: Command = {
  name: "sheet",
  description: "Show a character's sheet",
  options: [
    anyCharacter,
    { name: "share", description: "Show its public part to the whole channel", flag: true },
  ],
  async run(invocation) {
    const { id } = await chosenCharacter(invocation);
    const open = invocation.options.share === "true";
    const reader = open ? asOnlooker(invocation) : invocation;
    const found = await read(reader, "characters", { filter: { id } });
    return {
      lines: found.flatMap((character) => sheetLines(reader, character)),
      link: consoleLink(reader, "Open the sheet", `/characters/${id}/show`),
      open,
    };
  },
};

export const balance: Command = {
  name: "balance",
  description: "Show, to you alone, what your characters have to spend",
  options: [anyCharacter],
  async run(invocation) {
    const { character: typed } = invocation.options;
    const characters = typed
      ? [await findCharacter(invocation, typed)]
      : await ownCharacters(invocation);
    const lines = characters.map((character) => {
      const balances = balancesOf(gameOf(invocation.rules, character.game), character);
      return labelled(character.name, balances || "no balance that you may see");
    });
    return { lines };
  },
};
