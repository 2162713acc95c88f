import { bold, literal } from "../../../../discord-text.ts";
import type { Context } from "../../../../runtime/index.ts";
import type {
  Encounter,
  EncounterActor,
  EncounterLogEntry,
  Participant,
} from "../../../encounters/api.ts";
import type { Answer } from "../../commands/command.ts";
import { read } from "../../console.ts";
import { clip, consoleLink } from "../../message.ts";
import { waitLine } from "../../posts/fights.ts";
import { prose } from "../topic.ts";
import { diceLines } from "./rolls.ts";

const LOG_ENTRIES = 5;
const MAX_LOG_LINE = 250;

export function ownAmong<Actor extends Participant>({ viewer }: Context, actors: Actor[]): Actor[] {
  return actors.filter(({ owner_id }) => owner_id === viewer.id);
}

/** The gravest comes first, so that no long description can push it out of the message. */
export function riskLines(fight: Encounter): string[] {
  const names = [...fight.actors, ...fight.latecomers].map(({ name }) => name);
  return [
    fight.may_die ? "**Your character can die here, for good.**" : "",
    `Risk: ${bold(fight.risk_label)}. ${prose(fight.risk_description)}`,
    names.length > 0 ? `Taking part: ${prose(names.join(", "))}` : "",
  ];
}

function actorLine(fight: Encounter, actor: EncounterActor): string {
  const bars = actor.bars.flatMap(({ label, value, max, word }) => {
    const figure = max === null ? value : `${value}/${max}`;
    const level = value === null ? word : figure;
    return level === null ? [] : `${label} ${level}`;
  });
  const band = fight.bands.find(({ id }) => id === actor.band)?.label;
  const facts = [actor.out, band, ...bars, ...actor.conditions.map(({ label }) => label)];
  return `- ${bold(actor.name)} ${prose(facts.filter(Boolean).join(" · "))}`;
}

/** The dice are shown for the latest step alone, which is the one that can still be answered. */
function logLines(entries: EncounterLogEntry[]): string[] {
  const latest = entries.at(-1)?.step;
  return entries
    .filter(({ voided }) => !voided)
    .flatMap(({ text, checks, step }) => [
      text,
      ...(step === latest ? checks.flatMap(diceLines) : []),
    ])
    .map((line) => `> ${clip(literal(line), MAX_LOG_LINE)}`);
}

export async function describeFight(context: Context, fight: Encounter): Promise<Answer> {
  const newestFirst = await read(context, "encounter_log", {
    filter: { encounter_id: fight.id },
    sort: ["id", "DESC"],
    range: [0, LOG_ENTRIES - 1],
  });
  const own = ownAmong(context, fight.actors);
  const prompts = own.flatMap(({ options }) =>
    options.filter(({ prominence }) => prominence === "prompt"),
  );
  const stage = { draft: "not started", active: `round ${fight.round}` }[String(fight.status)];
  const others = fight.actors.filter((actor) => !own.includes(actor));
  return {
    lines: [
      `${bold(fight.name)} (${literal(fight.risk_label)}), ${stage ?? fight.status}`,
      ...fight.awaited.filter(({ yours }) => yours).map((wait) => waitLine(fight, wait)),
      prose(prompts[0]?.description ?? fight.victory),
      ...logLines(newestFirst.toReversed()),
      ...fight.awaited.filter(({ yours }) => !yours).map((wait) => waitLine(fight, wait)),
      ...[...own, ...others].map((actor) => actorLine(fight, actor)),
      ...fight.notes.map(({ label, text }) => `${bold(label)}: ${prose(text)}`),
    ],
    link: consoleLink(context, "Open the fight", `/encounters/${fight.id}/show`),
  };
}
