import {
  type ActorView,
  type Bar,
  type Board,
  type Mark,
  readText,
  type Sight,
} from "../../engine/encounters/index.ts";
import { deriveFigures } from "../../engine/index.ts";
import { named, type Scene, signed } from "./fight.ts";
import { actionsLeft, fallen, heldWeapons, woundLoad } from "./fighter.ts";
import { injuryLabel } from "./injuries.ts";
import { standingOrders } from "./roster.ts";
import { row, rows } from "./rules.ts";
import { abilityName, abilitySecret, ownSecret, sheetSecret } from "./secrets.ts";
import type { Condition, Fighter } from "./state.ts";
import { rollName } from "./tools/conditions.ts";
import { openEffects } from "./tools/harm.ts";

function bars({ game }: Scene, fighter: Fighter, sees: Sight): Bar[] {
  const figures = deriveFigures(game, { sheet: fighter.sheet, balances: {} });
  const word = (id: string): string | null => figures.find((each) => each.id === id)?.text ?? null;
  const exact = (isKnown: boolean, value: number, max: number): Pick<Bar, "value" | "max"> =>
    isKnown ? { value, max } : { value: null, max: null };
  const fatigue = fighter.conditions
    .map(({ kind }) => row(game, "conditions", kind))
    .find(({ stamina_percent }) => stamina_percent !== undefined);
  const isOwn = sees(ownSecret(fighter));
  const knowsBody = sees(sheetSecret(game, fighter, "stats", "injuries"));
  const all: Bar[] = [
    {
      id: "wounds",
      label: "Wounds",
      kind: "harm",
      word: word("health"),
      ...exact(knowsBody, woundLoad(game, fighter), fighter.capacity),
    },
    {
      id: "stamina",
      label: "Stamina",
      kind: "resource",
      word: fatigue?.label ?? "Fresh",
      ...exact(isOwn, fighter.stamina, fighter.max_stamina),
    },
    {
      id: "blood",
      label: "Blood",
      kind: "resource",
      word: word("blood_level"),
      ...exact(isOwn, fighter.sheet.blood, fighter.max_blood),
    },
  ];
  return all.filter(({ id }) => id !== "blood" || fighter.max_blood > 0);
}

function conditionMark({ game, nameOf }: Scene, condition: Condition, sees: Sight): Mark {
  const { id, kind, item, severity, source_id, turns_left } = condition;
  const { label, description, attack_on_source } = row(game, "conditions", kind);
  const notes = [
    item && row(game, "weapons", item).label,
    severity && row(game, "severities", severity).label,
    attack_on_source !== undefined && source_id && `of ${nameOf(source_id)}`,
    turns_left && `${turns_left} ${turns_left === 1 ? "turn" : "turns"} left`,
  ].filter(Boolean);
  const when = condition.round > 0 ? `in round ${condition.round}` : "at the start";
  const cause = `From ${readText(condition.cause, { sees, nameOf })}, ${when}.`;
  return {
    id,
    label: notes.length > 0 ? `${label} (${notes.join(", ")})` : label,
    tone: "bad",
    detail: [description, cause].filter(Boolean).join(" "),
  };
}

function marks(scene: Scene, fighter: Fighter, sees: Sight): Mark[] {
  const all = fighter.conditions.map((condition) => conditionMark(scene, condition, sees));
  const { overwhelm, assist, guard_id } = fighter;
  if (overwhelm > 0) {
    const detail = "Taken from its passive defense until the next round.";
    all.push({ id: "overwhelm", label: `Overwhelm ${overwhelm}`, tone: "neutral", detail });
  }
  if (assist > 0) {
    const detail = "Added to its next attack.";
    all.push({ id: "assist", label: `Assisted ${signed(assist)}`, tone: "good", detail });
  }
  if (guard_id) {
    const detail = `By ${scene.nameOf(guard_id)}, against the next attack.`;
    all.push({ id: "guard", label: "Guarded", tone: "good", detail });
  }
  for (const { id, label, value, roll, lasting } of fighter.modifiers) {
    const detail = `A manager's modifier to ${lasting ? "every" : "its next"} ${rollName(roll)}.`;
    all.push({
      id,
      label: `${label.text} ${signed(value)}`,
      tone: value > 0 ? "good" : "bad",
      detail,
    });
  }
  return all;
}

function facts({ game, state }: Scene, fighter: Fighter, sees: Sight): ActorView["facts"] {
  const ifSeen = (field: string, texts: string[]): string =>
    sees(sheetSecret(game, fighter, field)) ? texts.join(", ") : "";
  const isActive = state.round > 0 && !fallen(game, fighter);
  // Which action went on a hidden ability is part of what it costs.
  const showsTurn = state.current_id === fighter.id && sees(ownSecret(fighter));
  const left = rows(game, "action_types")
    .filter(({ id }) => isActive && (id === "reaction" || showsTurn))
    .filter(({ id }) => actionsLeft(game, fighter, id) > 0);
  const order = standingOrders(game).find(({ id }) => id === fighter.standing_order);
  const injuries = fighter.sheet.injuries.map((injury) => injuryLabel(game, injury));
  const weapons = heldWeapons(fighter).map((id) => row(game, "weapons", id).label);
  return [
    { label: "Actions left", text: left.map(({ label }) => label).join(", ") },
    { label: "Holds", text: ifSeen("weapons", weapons) },
    // The log tells everyone of an NPC's injuries, so its card may as well.
    { label: "Injuries", text: fighter.npc ? injuries.join(", ") : ifSeen("injuries", injuries) },
    { label: "When attacked", text: (sees(ownSecret(fighter)) && order?.label) || "" },
  ].filter(({ text }) => text !== "");
}

export function board(scene: Scene, sees: Sight): Board {
  const { game, state, nameOf } = scene;
  return {
    actors: state.fighters.map((fighter) => ({
      id: fighter.id,
      side: fighter.side?.text ?? null,
      band: fighter.band,
      out: fallen(game, fighter),
      bars: bars(scene, fighter, sees),
      conditions: marks(scene, fighter, sees),
      facts: facts(scene, fighter, sees),
    })),
    bands: rows(game, "ranges").map(({ id, label, description = null }) => ({
      id,
      label,
      description,
    })),
    notes: openEffects(scene).map(({ id, actor, ability }) => {
      const secret = abilitySecret(game, actor, ability);
      const effect = {
        secret,
        parts: [": ", actor.texts[ability.id]?.effect ?? ""],
        otherwise: ".",
      };
      const parts = [named(actor), " used ", abilityName(game, actor, ability), effect];
      return { id, label: "Awaiting a ruling", text: readText(parts, { sees, nameOf }) };
    }),
  };
}
