import { bold } from "../../../../discord-text.ts";
import type { Context } from "../../../../runtime/index.ts";
import type { CharacterRecord } from "../../../characters/api.ts";
import type { EventRecord, SignUp } from "../../../events/api.ts";
import { read } from "../../console.ts";
import { consoleLink } from "../../message.ts";
import { factsOf } from "../../posts/events.ts";
import { forCharacters, offered, prose, type Task, type Topic } from "../topic.ts";

const NEXT_EVENTS = 25;

/** With the groups that the viewer may spend for, which have events of their own. */
function ownCharacters(context: Context): Promise<CharacterRecord[]> {
  return read(context, "characters", { filter: { played: "true", status: "active" } });
}

function named(signUps: SignUp[]): { id: string; name: string }[] {
  return signUps.map(({ character_id, character_name }) => ({
    id: character_id,
    name: character_name,
  }));
}

function mustAccept({ yours, accepts_risk }: SignUp): boolean {
  return yours && !accepts_risk;
}

/** Signing up accepts the risk. So it is spelt out, and sent along to be refused if it has changed. */
function signUpTasks(context: Context, event: EventRecord): Task[] {
  return offered(context, "events", event, "sign_up").map((task) => ({
    ...task,
    fixed: { risk: event.risk ?? "" },
    lines: [...factsOf(event), prose(event.risk_description), ...task.lines],
    tone: event.may_die ? "danger" : task.tone,
  }));
}

async function tasksOf(context: Context, event: EventRecord): Promise<Task[]> {
  const own = event.sign_ups.filter(({ yours }) => yours);
  const free = (await ownCharacters(context)).filter(
    ({ id, game }) => game === event.game && !own.some(({ character_id }) => character_id === id),
  );
  const signUp = signUpTasks(context, event);
  const accept = own.filter(mustAccept).flatMap(({ character_id, character_name }) =>
    signUp.map((task) => ({
      ...task,
      fixed: { ...task.fixed, character_id },
      label: `Accept the risk for ${character_name}`,
      form: {},
    })),
  );
  return [
    ...accept,
    ...forCharacters(signUp, free),
    ...forCharacters(offered(context, "events", event, "withdraw"), named(own)),
  ];
}

function signUpLine({ character_name, status }: SignUp): string {
  const standing = status === "placed" ? "has a place" : "is on the waiting list";
  return `${bold(character_name)} ${standing}.`;
}

export const events: Topic<EventRecord> = {
  resource: "events",
  async find(context) {
    const games = [...new Set((await ownCharacters(context)).map(({ game }) => game))];
    if (games.length === 0) return [];
    const coming = await read(context, "events", {
      filter: { upcoming: "true", game: games },
      sort: ["starts_at", "ASC"],
      range: [0, NEXT_EVENTS - 1],
    });
    return coming.map(({ id, name, sign_ups }) => ({
      id,
      label: `Event: ${name}`,
      due: sign_ups.some(mustAccept),
    }));
  },
  describe: async (context, event) => ({
    lines: [
      bold(event.name),
      ...factsOf(event),
      ...event.sign_ups.filter(({ yours }) => yours).map(signUpLine),
      event.announcement && `> ${prose(event.announcement)}`,
    ],
    link: consoleLink(context, "Open the event", `/events/${event.id}/show`),
  }),
  tasksOf,
};
