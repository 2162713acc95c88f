import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { pick, risksOf } from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { EventRecord } from "../../server/features/events/api.ts";
import { ActionButtons, type ActionName, useAction } from "../actions/index.ts";
import { RiskFields } from "../encounters/RiskFields.tsx";
import { useGame } from "../kit/index.ts";

/** What the event has a use for as it stands, most wanted first. */
function actionsFor({ stage, status, starts_at }: EventRecord): ActionName<"events">[] {
  const undo = status === "draft" ? "delete" : "reverse";
  const isUnannounced = stage === "unannounced";
  if (isUnannounced && status !== "draft") return ["update", undo];
  if (isUnannounced && !starts_at) return ["plan", "update", undo];
  if (isUnannounced || stage === "called_off") return ["announce", "plan", "update", undo];
  return status === "draft" ? ["plan", "update", "call_off"] : ["plan", "update", undo, "call_off"];
}

/** The action's own form, with the game's risks to choose from if it has several. */
function planForm(input: FormSchema, game: Game, event: EventRecord): FormSchema {
  const risks = risksOf(game).filter(({ id, retired }) => !retired || id === event.risk);
  const risk: FormSchema =
    risks.length > 1 ? pick("Risk", risks) : { type: "string", "x-widget": "hidden", minLength: 1 };
  return { ...input, properties: { ...input.properties, risk } };
}

export function EventActions({ event }: { event: EventRecord }): ReactElement {
  const game = useGame(event.game);
  const navigate = useNavigate();
  const { description: plan } = useAction("events", "plan");
  return (
    <ActionButtons
      resource="events"
      record={event}
      only={actionsFor(event)}
      options={{
        plan: {
          schema: plan && planForm(plan.input, game, event),
          defaultValues: event,
          body: <RiskFields game={game} />,
          success: "The plan is saved.",
        },
        announce: {
          label: event.stage === "called_off" ? "Announce again" : undefined,
          success: "Announced. Players can now sign up.",
        },
        call_off: { success: "Called off." },
        delete: { onDone: () => navigate("/events") },
      }}
    />
  );
}
