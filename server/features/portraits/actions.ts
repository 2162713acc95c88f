import { upperFirst } from "es-toolkit";
import Type from "typebox";
import {
  can,
  conflict,
  defineAction,
  type Viewer,
  type WriteContext,
} from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import {
  type CharacterRow,
  characterResource,
  characterTarget,
  plays,
} from "../characters/index.ts";
import { notify } from "../inbox/index.ts";
import { MAX_PORTRAITS } from "./api.ts";
import { digestOfPicture, pictureFrom } from "./picture.ts";
import { isInUse, portraits } from "./resource.ts";

/** The same people as may edit a sheet's text. */
function mayChange(viewer: Viewer, character: CharacterRow): boolean {
  return plays(viewer, character) || can(viewer, "characters.correct");
}

async function putInUse(
  { tx }: WriteContext,
  { id }: CharacterRow,
  portrait_id: string | null,
): Promise<void> {
  await tx.updateTable("characters").set({ portrait_id }).where("id", "=", id).execute();
}

/** Audits it, and tells the owner when it was staff's doing. */
async function report(context: WriteContext, character: CharacterRow, done: string): Promise<void> {
  context.record(characterTarget(character), { label: `${upperFirst(done)} a portrait` });
  if (plays(context.viewer, character)) return;
  await notify(context, {
    to: character.owner_id,
    kind: "character",
    text: `${context.viewer.name} ${done} a portrait of ${character.name}.`,
    link: `/characters/${character.id}/show`,
  });
}

const add = defineAction({
  resource: characterResource,
  name: "add_portrait",
  label: "Add a portrait",
  description: "Everyone who is signed in sees it. The earlier one is kept, to go back to.",
  permission: "signed_in",
  keepsVersion: true,
  stillCurrent: () => true,
  input: Type.Object({
    image: Type.String({
      title: "Picture",
      description: "A JPEG, PNG, WebP or GIF file, in base64.",
    }),
  }),
  offeredTo: ({ subject, viewer }) => mayChange(viewer, subject),
  prepare: ({ input }) => pictureFrom(input.image),
  async run(context) {
    const { subject, prepared: picture, viewer, now, tx } = context;
    const select = tx.selectFrom("portraits").select("id").where("character_id", "=", subject.id);
    if ((await select.execute()).length >= MAX_PORTRAITS) {
      throw conflict(`A sheet keeps ${MAX_PORTRAITS} portraits. Delete one first.`);
    }
    const row = { id: newId(), character_id: subject.id, added_by: viewer.id, added_at: now };
    await tx
      .insertInto("portraits")
      .values({ ...row, ...picture, digest: digestOfPicture(picture) })
      .execute();
    await putInUse(context, subject, row.id);
    await report(context, subject, "added");
  },
});

const use = defineAction({
  resource: portraits,
  name: "use",
  label: "Use",
  description: "Shows this one on the sheet.",
  permission: "signed_in",
  offeredTo: ({ subject, viewer }) => mayChange(viewer, subject.character),
  blockedBy: ({ subject }) => (isInUse(subject) ? "It is in use already." : null),
  async run(context) {
    const { id, character } = context.subject;
    await putInUse(context, character, id);
    await report(context, character, "put back");
  },
});

const takeDown = defineAction({
  resource: portraits,
  name: "take_down",
  label: "Take down",
  description: "Other players no longer see it. It is kept, and can be used again.",
  permission: "signed_in",
  offeredTo: ({ subject, viewer }) => mayChange(viewer, subject.character),
  blockedBy: ({ subject }) => (isInUse(subject) ? null : "It is not in use."),
  async run(context) {
    const { character } = context.subject;
    await putInUse(context, character, null);
    await report(context, character, "took down");
  },
});

const destroy = defineAction({
  resource: portraits,
  name: "delete",
  label: "Delete",
  description: "The picture is deleted for good. Earlier backups still hold it.",
  permission: "signed_in",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => mayChange(viewer, subject.character),
  async run(context) {
    const { subject, tx } = context;
    if (isInUse(subject)) await putInUse(context, subject.character, null);
    await tx.deleteFrom("portraits").where("id", "=", subject.id).execute();
    await report(context, subject.character, "deleted");
  },
});

export const portraitActions = [add, use, takeDown, destroy];
