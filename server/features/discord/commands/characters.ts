import { invalid } from "../../../runtime/index.ts";
import { fold } from "../../../store/index.ts";
import type { CharacterRecord } from "../../characters/api.ts";
import { read } from "../console.ts";
import { type Invocation, MAX_CHOICES, type Option } from "./command.ts";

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
      return found.map(({ id, name, owner_name }) => ({
        name: `${name} (${owner_name})`,
        value: id,
      }));
    },
  };
}

/** By the id that a suggestion sends, or by a name that fits only one. */
export async function findCharacter(
  invocation: Invocation,
  typed: string,
  filter: Filter = {},
): Promise<CharacterRecord> {
  const [byId] = await read(invocation, "characters", { filter: { ...filter, id: typed } });
  if (byId) return byId;
  const found = await search(invocation, typed, filter);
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
