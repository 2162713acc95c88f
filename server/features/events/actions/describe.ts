import Type from "typebox";
import { conflict, defineAction, line, paragraph } from "../../../runtime/index.ts";
import { nameKey } from "../../../store/index.ts";
import { eventResource } from "../event-resource.ts";
import { aboutEvent } from "../outcomes.ts";
import { addEvent } from "../pay.ts";
import { whyNotOn } from "../plan.ts";

const Name = line("Name");
const Description = Type.Optional(paragraph("Description"));

export const createEvent = defineAction({
  resource: eventResource,
  subject: "none",
  name: "create",
  label: "New event",
  description: "Only staff see it until you announce it or pay it.",
  permission: "events.manage",
  tone: "primary",
  input: Type.Object({ game: line("Game"), name: Name, description: Description }),
  run: async (context) => ({ id: (await addEvent(context, context.input)).id }),
});

export const updateEvent = defineAction({
  resource: eventResource,
  name: "update",
  label: "Edit",
  description: "Players read the name once it is announced, and the description once it is paid.",
  permission: "events.manage",
  input: Type.Object({ name: Type.Optional(Name), description: Description }),
  mechanics: ["game", "status", "stage", "starts_at", "announcement", "risk", "places"],
  ignores: ["paid", "left", "encounter_id"],
  async run({ subject, input, tx, viewer, record }) {
    const name = input.name?.trim() ?? subject.name;
    const { description = subject.description } = input;
    const rewritten = description !== subject.description;
    const described_by = rewritten ? viewer.id : subject.described_by;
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
      { label: "New description", after: description, personal: viewer.id },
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
  blockedBy({ subject, now }) {
    if (subject.status !== "draft") return "It has paid out, so it stays in the history.";
    return whyNotOn(subject, now) ? null : "It is announced. Call it off first.";
  },
  async run({ subject, tx, record }) {
    const opened = tx.selectFrom("encounters").select("name").where("event_id", "=", subject.id);
    const encounter = await opened.executeTakeFirst();
    if (encounter) throw conflict(`The encounter "${encounter.name}" belongs to it, so it stays.`);
    await tx.deleteFrom("events").where("id", "=", subject.id).execute();
    record(aboutEvent(subject), { label: "Status", before: "Draft", after: "Deleted" });
  },
});
