import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { pickOne } from "../../server/engine/encounters/index.ts";
import type { Encounter, EncounterStatus } from "../../server/features/encounters/api.ts";
import {
  ActionButtons,
  type ActionName,
  inputForm,
  type OptionsByAction,
  useAction,
} from "../actions/index.ts";
import { useApi, useGame, useRecord, useViewer } from "../kit/index.ts";
import { CONSENT, fatesForm, merged, REASON, riskForm, withSides } from "./forms.ts";
import { RiskFields } from "./RiskFields.tsx";

/** What each stage has a use for, most wanted first. */
const STAGES: Record<EncounterStatus, ActionName<"encounters">[]> = {
  draft: [
    "acknowledge",
    "join",
    "add_npcs",
    "start",
    "invite",
    "set_risk",
    "set_time_limit",
    "update",
    "cancel",
    "delete",
  ],
  active: ["acknowledge", "end", "join", "add_npcs", "invite", "update"],
  completed: ["undo_write_back", "update"],
  cancelled: ["delete"],
};
const INLINE: Record<EncounterStatus, number> = { draft: 3, active: 1, completed: 0, cancelled: 1 };

/** The viewer's characters that could still join. */
function useJoinable({ game, actors, latecomers }: Encounter): { id: string; label: string }[] {
  const filter = { game, owner_id: useViewer().id, status: "active" };
  const { data = [] } = useApi("/characters", { filter, range: [0, 199] });
  return data
    .filter(({ id }) => ![...actors, ...latecomers].some(({ character_id }) => character_id === id))
    .map(({ id, name }) => ({ id, label: name }));
}

export function endOptions(encounter: Encounter): OptionsByAction<"encounters">["end"] {
  const isManager = encounter.manager_form !== null;
  return {
    label: isManager ? undefined : "Agree to end",
    schema: merged(isManager && fatesForm(encounter, encounter.dying)),
    success: false,
  };
}

function useOptions(
  encounter: Encounter,
  joinable: { id: string; label: string }[],
): OptionsByAction<"encounters"> {
  const navigate = useNavigate();
  const game = useGame(encounter.game);
  const { data: event } = useRecord("events", encounter.event_id);
  const { fields, description: addNpcs } = useAction("encounters", "add_npcs");
  const { reason: _reason, ...npcFields } = fields;
  const asksAgain =
    encounter.status === "draft" &&
    encounter.actors.some(({ acknowledged }) => acknowledged !== null);
  const isManager = encounter.manager_form !== null;
  return {
    join: {
      schema: merged(
        inputForm<"encounters", "join">({ character_id: pickOne("Character", joinable) }),
        withSides(encounter.join_form, encounter),
        encounter.asks_consent && inputForm<"encounters", "join">({}, { consent: CONSENT }),
      ),
      success: false,
    },
    acknowledge: {
      description: [
        `${encounter.risk_label}: ${encounter.risk_description ?? ""}`,
        encounter.may_die
          ? "Your character can die here, for good. You accept that."
          : "You accept this for your character.",
      ].join(" "),
      success: false,
    },
    add_npcs: {
      schema: merged(
        { properties: npcFields, required: ["stat_block_id"] },
        withSides(encounter.manager_form, encounter),
        encounter.status === "active" && REASON,
      ),
      references: { bestiary: { game: game.id } },
      description: asksAgain
        ? `${addNpcs?.description} Everyone who has acknowledged the risk is asked again.`
        : undefined,
      success: false,
    },
    invite: { references: { characters: { game: game.id, status: "active" } }, success: false },
    set_time_limit: {
      defaultValues: { minutes: encounter.time_limit_minutes ?? undefined },
      success: false,
    },
    start: { success: false },
    set_risk: {
      schema: riskForm(game, isManager, event),
      defaultValues: encounter,
      body: <RiskFields game={game} />,
    },
    end: endOptions(encounter),
    delete: { onDone: () => navigate("/encounters") },
  };
}

export function EncounterActions({ encounter }: { encounter: Encounter }): ReactElement {
  const joinable = useJoinable(encounter);
  const unwanted: ActionName<"encounters">[] = joinable.length === 0 ? ["join"] : [];
  if (encounter.actions.some(({ name, blocked }) => name === "acknowledge" && blocked)) {
    unwanted.push("acknowledge");
  }
  return (
    <ActionButtons
      resource="encounters"
      record={encounter}
      only={STAGES[encounter.status]}
      omit={unwanted}
      inline={INLINE[encounter.status]}
      options={useOptions(encounter, joinable)}
    />
  );
}
