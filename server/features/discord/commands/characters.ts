import { invalid } from "../../../runtime/index.ts";
import { fold } from "../../../store/index.ts";
import type { CharacterRecord } from "../../characters/api.ts";
import { read } from "../console.ts";
import {
  type Invocation,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  type Option,
  suggestedName,
} from "./command.ts";

/** A search takes only so many words, and a name may have more. */
const WORDS_SEARCHED = 8;

type Filter = Record<string, string>;

export function ownActive({ viewer }: Invocation): Filter {
  return { owner_id: viewer.id, status: "active" };
}

function search(invocation: Invocation, typed: string, filter: Filter): Promise<CharacterRecord[]> {
  return read(invocation, "characters", {
    filter: { ...filter, ...(typed.trim() && { q: typed }) },
    sort: ["mine", "ASC"],
    range: [0, MAX_CHOICES - 1],
  });
}

function withPlayer({ name, owner_name }: CharacterRecord): string {
  return `${name} (${owner_name})`;
}

/** Those whose suggestion reads so. A name may hold brackets of its own, or have been cut short. */
async function suggestedAs(
  invocation: Invocation,
  typed: string,
  filter: Filter,
): Promise<CharacterRecord[]> {
  if (typed.length > MAX_CHOICE_LENGTH) return [];
  for (const { index } of typed.matchAll(/ \(| ?…$/g)) {
    const words = typed.slice(0, index).split(/\s+/, WORDS_SEARCHED);
    const found = await search(invocation, words.join(" "), filter);
    const same = found.filter((character) => suggestedName(withPlayer(character)) === typed);
    if (same.length > 0) return same;
  }
  return [];
}

export function characterOption(
  name: string,
  description: string,
  among: (invocation: Invocation) => Filter = () => ({}),
): Option {
  return {
    name,
    description,
    async suggest(invocation, typed) {
      const found = await search(invocation, typed, among(invocation));
      return found.map((character) => ({ name: withPlayer(character), value: character.id }));
    },
  };
}

/** By a suggestion's id or its words, or by a name that fits only one. */
export async function findCharacter(
  invocation: Invocation,
  typed: string,
  filter: Filter = {},
): Promise<CharacterRecord> {
  const [byId] = await read(invocation, "characters", { filter: { ...filter, id: typed } });
  if (byId) return byId;
  const suggested = await suggestedAs(invocation, typed, filter);
  const found = suggested.length > 0 ? suggested : await search(invocation, typed, filter);
  const exact = found.filter(({ name }) => fold(name) === fold(typed));
  const [only, other] = exact.length > 0 ? exact : found;
  if (!only) throw invalid(`No character that fits here is called "${typed}".`);
  if (other) throw invalid(`"${typed}" could be several characters. Pick one from the list.`);
  return only;
}

export async function ownCharacters(
  invocation: Invocation,
): Promise<[CharacterRecord, ...CharacterRecord[]]> {
  const [first, ...others] = await search(invocation, "", ownActive(invocation));
  if (!first) throw invalid("You have no active character.");
  return [first, ...others];
}

/** The one in the option `character`, or else the user's only active one. */
export async function chosenCharacter(
  invocation: Invocation,
  filter?: Filter,
): Promise<CharacterRecord> {
  const { character } = invocation.options;
  if (character) return findCharacter(invocation, character, filter);
  const [only, other] = await ownCharacters(invocation);
  if (other) throw invalid('You have several characters. Name one in the option "character".');
  return only;
}
