import Type from "typebox";
import { findEnding } from "../../../engine/index.ts";
import {
  type ActionResult,
  defineAction,
  invalid,
  Reason,
  reference,
  type WriteContext,
} from "../../../runtime/index.ts";
import { gameOf } from "../../games/index.ts";
import type { CharacterStatus } from "../api.ts";
import { requireUserName } from "../change/create.ts";
import { postChange, receiptOf } from "../change/post.ts";
import { isGroup, whyInactive } from "../character.ts";
import type { CharacterRow } from "../views/characters.ts";
import { CORRECTION } from "./corrections.ts";

const WithReason = Type.Object({ reason: Reason });

type Given = WriteContext & { subject: CharacterRow; input: { reason: string } };

function setStatus(
  status: CharacterStatus,
  summary: string,
): (context: Given) => Promise<ActionResult> {
  return async (context) => {
    const { subject, input } = context;
    const draft = { characterId: subject.id, summary, reason: input.reason, status };
    return receiptOf(await postChange(context, { ...draft, kind: "status" }));
  };
}

const retire = defineAction({
  ...CORRECTION,
  name: "retire",
  label: "Retire",
  description:
    "The sheet stays readable and still receives what it earned. Its open applications close.",
  tone: "danger",
  input: WithReason,
  blockedBy: ({ subject }) => whyInactive(subject) ?? subject.engagement,
  run: setStatus("retired", "Retired"),
});

const recordDeath = defineAction({
  ...CORRECTION,
  name: "record_death",
  label: "Record a death",
  description:
    "The sheet stays readable and still receives what it earned. Its open applications close.",
  tone: "danger",
  input: WithReason,
  offeredTo: ({ subject }) => !isGroup(subject),
  blockedBy: ({ subject }) =>
    subject.status === "dead" ? whyInactive(subject) : subject.engagement,
  run: setStatus("dead", "Died"),
});

const reinstate = defineAction({
  ...CORRECTION,
  name: "reinstate",
  label: "Reinstate",
  description: "Makes a retired or dead character active again.",
  input: WithReason,
  blockedBy({ subject, rules }) {
    if (subject.status === "active") return `${subject.name} is active already.`;
    const ending = findEnding(gameOf(rules, subject.game), subject);
    return ending && `The sheet still meets the ending "${ending.label}". Correct that first.`;
  },
  run: setStatus("active", "Reinstated"),
});

const transfer = defineAction({
  ...CORRECTION,
  name: "transfer",
  label: "Transfer ownership",
  description: "The new owner will read the whole sheet and its history, private parts included.",
  input: Type.Object({ owner_id: reference("New owner", "users"), reason: Reason }),
  offeredTo: ({ subject }) => !isGroup(subject),
  blockedBy: ({ subject }) => subject.engagement,
  async run(context) {
    const { subject } = context;
    const { owner_id: ownerId, reason } = context.input;
    if (ownerId === subject.owner_id) {
      throw invalid({ owner_id: `${subject.owner_name} owns ${subject.name} already.` });
    }
    context.dealWith(ownerId);
    // A line each, since each name is erased with its own user.
    const lines = [
      { label: "Former owner", before: subject.owner_name, personal: subject.owner_id },
      { label: "New owner", after: await requireUserName(context, ownerId), personal: ownerId },
    ];
    const draft = { characterId: subject.id, summary: "Changed hands", reason, ownerId, lines };
    return receiptOf(await postChange(context, { ...draft, kind: "transfer" }));
  },
});

export const standingActions = [transfer, retire, recordDeath, reinstate];
