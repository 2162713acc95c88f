import Type from "typebox";
import {
  type Block,
  type Context,
  conflict,
  defineAction,
  defineQuery,
  forbidden,
  Problem,
  requiredParagraph,
  type Situation,
} from "../../runtime/index.ts";
import { newId } from "../../store/index.ts";
import { ReversalInput } from "../characters/index.ts";
import {
  type Found,
  holdersOf,
  RecordInput,
  requireRecord,
  viewersAmong,
} from "../comments/index.ts";
import type { AppealStanding } from "./api.ts";
import { type AppealRow, appeals, STATUS_LABELS } from "./resource.ts";
import { appealableOf, hearsSuch, mayDecide, type Sides, whyPartial } from "./ruling.ts";
import { endAppeal, tell } from "./status.ts";

const MAX_LENGTH = 2000;

async function appealOn(context: Context, { topic, row }: Found): Promise<AppealRow | undefined> {
  const filter = { resource: topic.resource.name, record_id: String(row.id) };
  const [appeal] = await appeals.find(context, await appeals.selection.allIds(context, { filter }));
  return appeal;
}

/** The sides that the viewer's appeal would have, or why they can make none. */
function sidesOf(context: Context, about: Found): Sides | Problem {
  const { viewer } = context;
  const appealable = appealableOf(context, about);
  const ruling = appealable?.rulingOn(about.row);
  if (!appealable || !ruling) return conflict("There is no denial or correction here to appeal.");
  if (!appealable.concerns(about.row, viewer)) {
    return forbidden("Only a player whom the ruling concerns can appeal it.");
  }
  if (ruling.by === viewer.id) return forbidden("You cannot appeal a ruling of your own.");
  return { ruled_by: ruling.by, appellant_id: viewer.id };
}

export const appealStanding = defineQuery({
  path: "/appeal_standing",
  summary: "A record's appeal, or whether you can make one",
  permission: "signed_in",
  input: RecordInput,
  async run(context): Promise<AppealStanding> {
    const about = await requireRecord(context, context.input);
    const made = await appealOn(context, about);
    const sides = sidesOf(context, about);
    if (made || sides instanceof Problem) {
      const appeal = made ? appeals.present(made, context) : null;
      return { appeal, may_appeal: false, unheard: false };
    }
    const staff = await holdersOf(context, "staff.view");
    const unheard = !staff.some((member) => mayDecide(member, sides, about));
    return { appeal: null, may_appeal: true, unheard };
  },
});

const appeal = defineAction({
  resource: appeals,
  subject: "none",
  name: "create",
  label: "Appeal",
  description:
    "Asks another member of staff to look at the ruling. You can appeal it only once, and it stands until they decide.",
  permission: "signed_in",
  tone: "primary",
  input: Type.Object({
    ...RecordInput.properties,
    grounds: requiredParagraph("Why the ruling is wrong", MAX_LENGTH),
  }),
  async run(context) {
    const { input, viewer, now, tx, record } = context;
    const about = await requireRecord(context, input);
    if (await appealOn(context, about)) {
      throw conflict("This has been appealed already, and can be appealed only once.");
    }
    const sides = sidesOf(context, about);
    if (sides instanceof Problem) throw sides;

    const id = newId();
    const { resource, grounds } = input;
    const record_id = String(about.row.id);
    await tx
      .insertInto("appeals")
      .values({ id, resource, record_id, ...sides, grounds, status: "open", created_at: now })
      .execute();
    const { target, phrase, players } = about.summary;
    record(
      target,
      { label: "Appeal", after: STATUS_LABELS.open },
      { label: "Grounds", after: grounds, personal: viewer.id },
    );
    const staff = await holdersOf(context, "staff.view");
    const judges = staff.filter((member) => mayDecide(member, sides, about));
    const others = await viewersAmong(context, [sides.ruled_by, ...players]);
    const text = `${viewer.name} appealed the ruling on ${phrase}.`;
    await tell(context, { id, about }, [...judges, ...others], text);
    return { id };
  },
});

function notOpen({ subject: { status, decided_by_name } }: Situation<AppealRow>): Block {
  if (status === "open") return null;
  if (!decided_by_name) return `This appeal was ${status}.`;
  return `${decided_by_name} has ${status} the ruling already.`;
}

const HEARING = {
  resource: appeals,
  permission: "staff.view",
  offeredTo: ({ subject, viewer }: Situation<AppealRow>) => hearsSuch(viewer, subject.about),
  blockedBy(situation: Situation<AppealRow>): Block {
    const { subject, viewer } = situation;
    const partial = whyPartial(viewer, subject, subject.about);
    return partial ? { forbidden: partial } : notOpen(situation);
  },
} as const;

const Verdict = Type.Object({
  reason: requiredParagraph("Your reasons, for the player", MAX_LENGTH),
});

const uphold = defineAction({
  ...HEARING,
  name: "uphold",
  label: "Uphold the ruling",
  description: "The ruling stands, and cannot be appealed again.",
  input: Verdict,
  run: (context) => endAppeal(context, context.subject, "upheld", context.input.reason),
});

const overturn = defineAction({
  ...HEARING,
  name: "overturn",
  label: "Overturn the ruling",
  description: "Takes the ruling back, in the player's favour.",
  preview: "first",
  input: Type.Object({ ...ReversalInput.properties, ...Verdict.properties }),
  async run(context) {
    const { subject, input } = context;
    const { about } = subject;
    // First, since a reversal closes the appeals that it finds open.
    await endAppeal(context, subject, "overturned", input.reason);
    await appealableOf(context, about)?.overturn(context, about.row, input);
  },
});

const withdraw = defineAction({
  resource: appeals,
  name: "withdraw",
  label: "Withdraw the appeal",
  description: "The ruling stands, and cannot be appealed again.",
  permission: "signed_in",
  tone: "danger",
  offeredTo: ({ subject, viewer }) => subject.appellant_id === viewer.id,
  blockedBy: notOpen,
  run: (context) => endAppeal(context, context.subject, "withdrawn"),
});

export const appealActions = [appeal, overturn, uphold, withdraw];
