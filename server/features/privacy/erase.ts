import Type from "typebox";
import {
  type Caller,
  conflict,
  defineAction,
  type Line,
  Reason,
  viewerOf,
  type WriteContext,
} from "../../runtime/index.ts";
import { type CharacterRow, characterResource, postChanges } from "../characters/index.ts";
import { users } from "../users/index.ts";
import { collectOwnData } from "./own-data.ts";
import { scrubAfterCommit } from "./scrub.ts";

async function activeCharacters(context: WriteContext, userId: string): Promise<CharacterRow[]> {
  const filter = { owner_id: userId, status: "active" };
  const ids = await characterResource.selection.allIds(context, { filter });
  return characterResource.find(context, ids);
}

/** How much there is, counted from what the user could have downloaded. */
async function extentOf(context: WriteContext, user: Caller): Promise<Line[]> {
  const viewer = await viewerOf(context.db, user, context.rules);
  const data = await collectOwnData({ ...context, viewer });
  return Object.entries(data).flatMap(([section, records]) =>
    Array.isArray(records) && records.length > 0
      ? {
          label: `Their text in ${section.replaceAll("_", " ")}`,
          after: `Erased from ${records.length}`,
        }
      : [],
  );
}

export const eraseUser = defineAction({
  resource: users,
  name: "erase",
  label: "Erase for good",
  description:
    "Removes their name and everything they wrote, history included, and retires their characters. The numbers stay. This cannot be undone. The reason is kept, so leave their name out of it.",
  permission: "users.erase",
  tone: "danger",
  preview: "first",
  input: Type.Object({ reason: Reason }),
  offeredTo: ({ viewer }) => viewer.role === "owner",
  blockedBy: ({ subject, viewer }) =>
    subject.id === viewer.id || subject.isLastOwner
      ? "Only another Owner can erase an Owner."
      : null,
  async run(context) {
    const { subject, runtime, record } = context;
    const active = await activeCharacters(context, subject.id);
    const engagement = active.find((character) => character.engagement)?.engagement;
    if (engagement) throw conflict(`${engagement} Take them out of it first.`);

    const extent = await extentOf(context, subject);
    for (const feature of runtime.features) await feature.erase?.(context, subject.id);

    // Recorded only now, so that this action's own audit entry holds none of the old names.
    const { name } = await users.require(context, subject.id);
    record(
      { resource: users.name, id: subject.id, name },
      { label: "Name and sign-in", after: "Erased" },
      ...extent,
      ...(await scrubAfterCommit(context)),
    );
    await postChanges(
      context,
      active.map(({ id }) => ({
        characterId: id,
        kind: "status",
        summary: "Retired when its player was erased",
        status: "retired",
      })),
    );
  },
});
