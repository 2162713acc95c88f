import Type from "typebox";
import {
  conflict,
  defineAction,
  invalid,
  reference,
  requiredParagraph,
} from "../../../runtime/index.ts";
import { loadCharacters, whyInactive } from "../../characters/index.ts";
import { actorsWith, timed, whyNot } from "../encounter.ts";
import { addActor } from "../entering.ts";
import { tellPlayers } from "../notices.ts";
import { rememberStep } from "../steps.ts";
import { asManager, MANAGER } from "./managing.ts";

const WEEK_IN_MINUTES = 10_080;

const narrate = defineAction({
  ...MANAGER,
  name: "narrate",
  label: "Narrate",
  description: "Adds your words to the log, for everyone to read.",
  input: Type.Object({ text: requiredParagraph("What happens", 2000) }),
  blockedBy: ({ subject }) => whyNot(subject, "active"),
  async run(context) {
    const referee = await asManager(context);
    await rememberStep(referee);
    referee.note("narration", [{ text: context.input.text.trim(), author: context.viewer.id }]);
    referee.touched.push("play");
    await referee.save();
  },
});

const invite = defineAction({
  ...MANAGER,
  name: "invite",
  label: "Invite a character",
  description: "Its owner is told, and can join or decline.",
  input: Type.Object({ character_id: reference("Character", "characters") }),
  async run(context) {
    const { subject } = context;
    const { character_id } = context.input;
    const character = (await loadCharacters(context, [character_id])).get(character_id);
    if (character?.game !== subject.game)
      throw invalid({ character_id: "This game has no such character." });
    const { name, owner_id } = character;
    const isHere = actorsWith(subject, "invited", "waiting", "in").some(
      (each) => each.character_id === character_id,
    );
    const refusal =
      whyInactive(character) ?? (isHere && `${name} has already joined, or been invited.`);
    if (refusal) throw conflict(refusal);

    const referee = await asManager(context);
    const actor = await addActor(referee, {
      character_id,
      name,
      owner_id,
      input: "{}",
      status: "invited",
    });
    referee.note("roster", [{ actor_id: actor.id }, " is invited."]);
    await tellPlayers(context, subject, "invites your character to join.", [actor]);
    await referee.save();
  },
});

const setTimeLimit = defineAction({
  ...MANAGER,
  name: "set_time_limit",
  label: "Set a time limit",
  description:
    "A question that has waited this long gets its default answer, such as a passive defense. Turns have no time limit.",
  input: Type.Object({
    minutes: Type.Optional(
      Type.Integer({
        title: "Minutes",
        description: "Leave it empty for no limit.",
        minimum: 1,
        maximum: WEEK_IN_MINUTES,
      }),
    ),
  }),
  async run(context) {
    const { subject, input, now } = context;
    const { minutes = null } = input;
    const referee = await asManager(context);
    subject.time_limit_minutes = minutes;
    subject.waits = subject.waits.map((wait) => timed(wait, subject, now));
    const limit = `A prompt now takes its default after ${minutes} ${minutes === 1 ? "minute" : "minutes"}.`;
    referee.note("ruling", [
      minutes === null ? "Prompts now wait for as long as it takes." : limit,
    ]);
    await referee.save();
  },
});

export const hostingActions = [narrate, invite, setTimeLimit];
