import Type from "typebox";
import {
  type Context,
  conflict,
  defineAction,
  defineQuery,
  forbidden,
  invalid,
  line,
  paragraph,
  reference,
  type WriteContext,
} from "../../runtime/index.ts";
import {
  type Character,
  isGroup,
  loadCharacter,
  MAX_AMOUNT,
  refuseDraft,
} from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import { refuseJoining, requireRole, roleLabel } from "../groups/index.ts";
import type { ProposalKind, Tradables } from "./api.ts";
import { addProposal, refuseTooMany, speaksFor } from "./proposal.ts";
import { proposals } from "./resource.ts";
import { send } from "./settle.ts";
import { draftTrade, readLots, refuseInFight, type Sides, thingsFor, whyNoTrade } from "./trade.ts";

const MOST_LOTS = 20;

const PROPOSING = {
  resource: proposals,
  subject: "none",
  permission: "characters.play",
  tone: "primary",
} as const;

const Message = Type.Optional(paragraph("Message", 1000));
const TradeSides = {
  from_id: reference("From", "characters"),
  to_id: reference("To", "characters"),
};
const Joining = {
  group_id: reference("Group", "characters"),
  character_id: reference("Character", "characters"),
};

const Goods = Type.Object({
  thing: line("Thing", 250),
  amount: Type.Integer({ title: "Amount", minimum: 1, maximum: MAX_AMOUNT }),
});

async function loadSides(
  context: Context,
  kind: ProposalKind,
  fromId: string,
  toId: string,
): Promise<Sides> {
  const from = await loadCharacter(context, fromId);
  if (!speaksFor(context.viewer, kind, from)) {
    const role = kind === "trade" ? "spend" : "invite";
    throw forbidden(
      `Only ${isGroup(from) ? `a member who may ${role} for` : "the owner of"} ${from.name} can propose this.`,
    );
  }
  return { from, to: await loadCharacter(context, toId) };
}

export const tradables = defineQuery({
  path: "/tradables",
  summary: "What one sheet could give another, and ask of it",
  permission: "characters.play",
  input: Type.Object(TradeSides),
  async run(context): Promise<Tradables> {
    const { from, to } = await loadSides(
      context,
      "trade",
      context.input.from_id,
      context.input.to_id,
    );
    const blocked = await whyNoTrade(context, { from, to });
    const between = (holder: Character, taker: Character): Tradables["gives"] =>
      blocked ? [] : thingsFor(context, holder, taker);
    const review = gameOf(context.rules, from.game).trades?.review ?? false;
    return {
      from_name: from.name,
      to_name: to.name,
      gives: between(from, to),
      gets: between(to, from),
      blocked,
      review,
    };
  },
});

const trade = defineAction({
  ...PROPOSING,
  name: "trade",
  label: "Give or trade",
  description: "Nothing changes hands until the other side accepts.",
  input: Type.Object({
    ...TradeSides,
    gives: Type.Optional(Type.Array(Goods, { title: "Gives", maxItems: MOST_LOTS })),
    gets: Type.Optional(Type.Array(Goods, { title: "Gets", maxItems: MOST_LOTS })),
    message: Message,
  }),
  async run(context) {
    const { from_id, to_id, message } = context.input;
    const { from, to } = await loadSides(context, "trade", from_id, to_id);
    const blocked = await whyNoTrade(context, { from, to });
    if (blocked) throw conflict(blocked);
    await refuseTooMany(context, 1);
    const gives = readLots(context, "gives", context.input.gives ?? [], [from, to]);
    const gets = readLots(context, "gets", context.input.gets ?? [], [to, from]);
    if (gives.length + gets.length === 0)
      throw invalid({ gives: "Pick something to give or to ask for." });
    const twice = gets.find((lot) => gives.some(({ thing }) => thing === lot.thing));
    if (twice)
      throw invalid({ gets: `${twice.label} is on both sides. List only the difference.` });

    const oneWay = gets.length === 0 ? "Gift" : "Request";
    const title = gives.length > 0 && gets.length > 0 ? "Trade" : oneWay;
    const offer = { kind: "trade", from, to, terms: { title, gives, gets }, message } as const;
    await refuseInFight(context, offer);
    // Trying the other side now would tell the proposer what is private to it.
    refuseDraft(context, from, draftTrade(offer)[0]);
    return send(context, await addProposal(context, offer));
  },
});

async function proposeJoining(
  context: WriteContext & {
    input: { group_id: string; character_id: string; role?: string; message?: string };
  },
  kind: "invitation" | "request",
): Promise<{ id: string }> {
  const { group_id, character_id, message } = context.input;
  const isInvitation = kind === "invitation";
  const { from, to } = isInvitation
    ? await loadSides(context, kind, group_id, character_id)
    : await loadSides(context, kind, character_id, group_id);
  const [group, character] = isInvitation ? [from, to] : [to, from];
  await refuseJoining(context, group, character);
  const earlier = context.tx.selectFrom("proposals").select("id");
  if (
    await earlier
      .where((eb) => eb.and({ kind, from_id: from.id, to_id: to.id, status: "open" }))
      .executeTakeFirst()
  ) {
    throw conflict(`${to.name} has been asked already, and has not answered yet.`);
  }
  await refuseTooMany(context, 1);
  const role = requireRole(gameOf(context.rules, group.game), context.input.role);
  const details = [{ label: "Role", value: roleLabel(context.rules, { game: group.game, role }) }];
  const terms = { title: isInvitation ? "Invitation" : "Request to join", role, details };
  return send(context, await addProposal(context, { kind, from, to, terms, message }));
}

const invite = defineAction({
  ...PROPOSING,
  name: "invite",
  label: "Invite",
  description: "The character joins when its player accepts.",
  input: Type.Object({ ...Joining, role: Type.Optional(line("Role", 100)), message: Message }),
  run: (context) => proposeJoining(context, "invitation"),
});

const askToJoin = defineAction({
  ...PROPOSING,
  name: "ask_to_join",
  label: "Ask to join",
  description: "The character joins when a member who may invite accepts.",
  input: Type.Object({ ...Joining, message: Message }),
  run: (context) => proposeJoining(context, "request"),
});

export const proposeActions = [trade, invite, askToJoin];
