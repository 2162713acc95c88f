import Type from "typebox";
import { defineAction, line, paragraph } from "../../../runtime/index.ts";
import { nameKey } from "../../../store/index.ts";
import { eventResource } from "../event-resource.ts";
import { aboutEvent } from "../outcomes.ts";
import { addEvent } from "../pay.ts";

const Name = line("Name");
const Description = Type.Optional(paragraph("Description"));

export const createEvent = defineAction({
  resource: eventResource,
  subject: "none",
  name: "create",
  label: "New event",
  description: "It begins as a draft, which only staff see.",
  permission: "events.manage",
  tone: "primary",
  input: Type.Object({ game: line("Game"), name: Name, description: Description }),
  run: async (context) => ({ id: (await addEvent(context, context.input)).id }),
});

export const updateEvent = defineAction({
  resource: eventResource,
  name: "update",
  label: "Edit",
  description: "Players read these once the event is applied.",
  permission: "events.manage",
  input: Type.Object({ name: Type.Optional(Name), description: Description }),
  mechanics: ["game", "status"],
  ignores: ["paid", "left"],
  async run({ subject, input, tx, actor, record }) {
    const name = input.name?.trim() ?? subject.name;
    const { description = subject.description } = input;
    const rewritten = description !== subject.description;
    const described_by = rewritten ? actor.id : subject.described_by;
    await tx
      .updateTable("events")
      .set({ name, name_key: nameKey(name), description, described_by })
      .where("id", "=", subject.id)
      .execute();
    record(aboutEvent(subject), { label: "Name", before: subject.name, after: name });
    if (!rewritten) return;
    // Two lines, since each text is erased with its own author.
    record(
      aboutEvent(subject),
      { label: "Old description", before: subject.description, personal: subject.described_by },
      { label: "New description", after: description, personal: actor.id },
    );
  },
});

export const deleteEvent = defineAction({
  resource: eventResource,
  name: "delete",
  label: "Delete draft",
  description: "The draft and its rows are removed for good.",
  permission: "events.manage",
  tone: "danger",
  blockedBy: ({ subject }) =>
    subject.status === "draft" ? null : "It has paid out, so it stays in the history.",
  async run({ subject, tx, record }) {
    await tx.deleteFrom("events").where("id", "=", subject.id).execute();
    record(aboutEvent(subject), { label: "Status", before: "Draft", after: "Deleted" });
  },
});
