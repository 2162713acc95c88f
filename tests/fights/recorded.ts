import type { Board } from "../../server/engine/encounters/index.ts";
import type { Values } from "../../server/engine/index.ts";
import type { State } from "../../server/engine/procedure/index.ts";
import type { Json } from "../support/client.ts";

const UNLISTED = ["modifier", "guarded", "stable", "slain"];

function afflictionsOf({ conditions }: State["actors"][number]) {
  return conditions.filter(({ kind }) => !UNLISTED.includes(kind));
}

/** All that matters of a Devil Hunter fight, on one line. */
export function summaryOf(state: State, cards: Board["actors"]): string {
  const defender = state.prompts.find(({ actor_id }) => actor_id)?.actor_id;
  const rulings = state.prompts.filter(({ actor_id }) => !actor_id).length;
  const actors = state.actors.map((actor, place) => {
    const { id, fields, sheet, conditions } = actor as Json;
    const of = (kind: string): Json[] => conditions.filter((each: Json) => each.kind === kind);
    const injuries = sheet.injuries.map(({ severity, location }: Json) =>
      location ? `${severity}@${location}` : severity,
    );
    const afflictions = afflictionsOf(actor).map(({ kind, turns_left, fields }) =>
      [kind, turns_left, fields.severity, fields.item].filter(Boolean).join(":"),
    );
    return [
      ...[id, fields.band, `${fields.stamina}/${sheet.blood}`, cards[place]?.out ?? "up"],
      ...[injuries, afflictions, of("modifier").map((each) => each.fields.amount)].map((all) =>
        all.join("+"),
      ),
      `${fields.overwhelm}/${fields.assist}/${of("guarded")[0]?.source ?? ""}`,
    ].join(" ");
  });
  const waits = `${defender ? `, ${defender} defends` : ""}, ${rulings} rulings`;
  return [`round ${state.round}, ${state.current[0] ?? null}${waits}`, ...actors].join(" | ");
}

/** A recording names an injury, a condition or a ruling by its place, since ids are not a result. */
export function resolved(state: State, actorId: string | null, input: Json): Values {
  const sent = { ...input };
  const actorOf = (id: string): Json => state.actors.find((actor) => actor.id === id);
  if (input.effect_id) {
    sent.effect_id = state.prompts.filter(({ actor_id }) => !actor_id)[input.effect_id[0]]?.id;
  }
  if (input.injury_id) {
    const [place, bearer] = input.injury_id;
    sent.injury_id = `${actorId ? "" : `${bearer}/`}${actorOf(bearer).sheet.injuries[place].id}`;
  }
  if (input.condition_id) {
    const [place, bearer, kind] = input.condition_id;
    const { conditions } = actorOf(bearer);
    const list = kind
      ? conditions.filter((each: Json) => each.kind === kind)
      : afflictionsOf(actorOf(bearer));
    sent.condition_id = list[place].id;
  }
  return sent;
}
