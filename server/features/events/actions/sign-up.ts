import Type from "typebox";
import {
  conflict,
  defineAction,
  forbidden,
  invalid,
  line,
  reference,
  type Situation,
  type WriteContext,
} from "../../../runtime/index.ts";
import { type Character, loadCharacters, plays, whyInactive } from "../../characters/index.ts";
import { type EventRow, eventResource } from "../event-resource.ts";
import { riskOfEvent, whyClosed } from "../plan.ts";
import {
  accepts,
  MAX_SIGN_UPS,
  recordSignUp,
  removeSignUps,
  type SignUpRow,
  STANDING_WORDS,
  settlePlaces,
  tellEach,
  withStatus,
} from "../sign-ups.ts";

const CharacterId = reference("Character", "characters");

/** Many people sign up at once, so none of this makes anyone's form out of date, nor minds an old one. */
const SIGN_UPS = {
  resource: eventResource,
  keepsVersion: true,
  stillCurrent: () => true,
  offeredTo: ({ subject }: Situation<EventRow>) => subject.announced_at !== null,
} as const;

async function ownCharacter(
  context: WriteContext & { subject: EventRow },
  id: string,
): Promise<Character> {
  const character = (await loadCharacters(context, [id])).get(id);
  if (character?.game !== context.subject.game) {
    throw invalid({ character_id: "This event's game has no such character." });
  }
  if (!plays(context.viewer, character)) throw forbidden("Only its owner signs a character up.");
  const inactive = whyInactive(character);
  if (inactive) throw conflict(inactive);
  return character;
}

function requireSignUp({ sign_ups }: EventRow, characterId: string): SignUpRow {
  const found = sign_ups.find(({ character_id }) => character_id === characterId);
  if (!found) throw conflict("That character is not signed up.");
  return found;
}

export const signUp = defineAction({
  ...SIGN_UPS,
  name: "sign_up",
  label: "Sign up",
  description: "Takes a place for your character, or joins the waiting list if none is free.",
  permission: "characters.play",
  tone: "primary",
  input: Type.Object({
    character_id: CharacterId,
    risk: Type.Optional(
      Type.String({
        description: "The risk that the player was shown, or empty for none. Another refuses it.",
        maxLength: 120,
        "x-widget": "hidden",
      }),
    ),
  }),
  blockedBy: ({ subject, now }) => whyClosed(subject, now),
  async run(context) {
    const { subject: event, input, tx, now } = context;
    const { id: character_id, name, owner_id } = await ownCharacter(context, input.character_id);
    if (input.risk !== undefined && input.risk !== (event.risk ?? "")) {
      throw conflict("The event's risk has changed since you opened it. Read it, and try again.");
    }
    const risk = riskOfEvent(context.rules, event);
    const accepted = {
      accepts_injuries: risk?.injuries ? 1 : 0,
      accepts_death: risk?.death ? 1 : 0,
    } as const;

    const earlier = event.sign_ups.find((each) => each.character_id === character_id);
    if (earlier) {
      if (accepts(earlier, risk)) throw conflict(`${name} is already signed up.`);
      await tx.updateTable("event_sign_ups").set(accepted).where("id", "=", earlier.id).execute();
      recordSignUp(context, event, earlier, { after: `Accepts the ${risk?.label} risk` });
      return;
    }

    if (event.sign_ups.length >= MAX_SIGN_UPS) {
      throw conflict(`An event takes at most ${MAX_SIGN_UPS} sign-ups.`);
    }
    const isFull = withStatus(event.sign_ups, "placed").length >= (event.places ?? MAX_SIGN_UPS);
    const status = isFull ? "waiting" : "placed";
    await tx
      .insertInto("event_sign_ups")
      .values({ event_id: event.id, character_id, owner_id, status, ...accepted, created_at: now })
      .execute();
    const who = { character_id, character_name: name, owner_id };
    recordSignUp(context, event, who, { after: STANDING_WORDS[status] });
  },
});

export const withdraw = defineAction({
  ...SIGN_UPS,
  name: "withdraw",
  label: "Withdraw",
  description:
    "Your place goes to whoever has waited longest. Signing up again starts at the back.",
  permission: "characters.play",
  input: Type.Object({ character_id: CharacterId }),
  blockedBy({ subject, viewer, now }) {
    const isSignedUp = subject.sign_ups.some((each) => plays(viewer, each));
    return whyClosed(subject, now) ?? (isSignedUp ? null : "You have not signed up.");
  },
  async run(context) {
    const { subject: event, input, viewer } = context;
    const own = requireSignUp(event, input.character_id);
    if (!plays(viewer, own)) throw forbidden(`${own.character_name} is not yours to withdraw.`);
    await removeSignUps(context, event, [own], "Withdrawn");
    await settlePlaces(context, event.id);
  },
});

export const dropSignUp = defineAction({
  ...SIGN_UPS,
  name: "drop",
  label: "Take off the list",
  description: "Its owner is told, with your reason. A place goes to whoever has waited longest.",
  permission: "events.manage",
  tone: "danger",
  input: Type.Object({ character_id: CharacterId, reason: line("Reason", 300) }),
  blockedBy: ({ subject }) => (subject.sign_ups.length > 0 ? null : "Nobody has signed up."),
  async run(context) {
    const { subject: event, input } = context;
    const dropped = requireSignUp(event, input.character_id);
    // Everyone who waits behind it gains by this.
    const behind = event.sign_ups.slice(event.sign_ups.indexOf(dropped) + 1);
    for (const { owner_id } of withStatus(behind, "waiting")) context.dealWith(owner_id);
    await removeSignUps(context, event, [dropped], "Taken off the list");
    const news = `was taken off the list for ${event.name}: ${input.reason.trim()}`;
    await tellEach(context, event, [dropped], ({ character_name }) => `${character_name} ${news}`);
    await settlePlaces(context, event.id);
  },
});
