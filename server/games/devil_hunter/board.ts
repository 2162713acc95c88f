import type {
  Bar,
  Part,
  Secret,
  SecretBar,
  WholeActor,
  WholeBoard,
  WholeMark,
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

function bars({ game }: Scene, fighter: Fighter): SecretBar[] {
  const figures = deriveFigures(game, { sheet: fighter.sheet, balances: {} });
  const word = (id: string): string | null => figures.find((each) => each.id === id)?.text ?? null;
  const fatigue = fighter.conditions
    .map(({ kind }) => row(game, "conditions", kind))
    .find(({ stamina_percent }) => stamina_percent !== undefined);
  const wounds: Bar = {
    id: "wounds",
    label: "Wounds",
    kind: "harm",
    word: word("health"),
    value: woundLoad(game, fighter),
    max: fighter.capacity,
  };
  const stamina: Bar = {
    id: "stamina",
    label: "Stamina",
    kind: "resource",
    word: fatigue?.label ?? "Fresh",
    value: fighter.stamina,
    max: fighter.max_stamina,
  };
  const blood: Bar = {
    id: "blood",
    label: "Blood",
    kind: "resource",
    word: word("blood_level"),
    value: fighter.sheet.blood,
    max: fighter.max_blood,
  };
  const resources = fighter.max_blood > 0 ? [stamina, blood] : [stamina];
  return [
    { bar: wounds, secret: sheetSecret(game, fighter, "stats", "injuries"), showsWord: true },
    ...resources.map((bar) => ({ bar, secret: ownSecret(fighter), showsWord: true })),
  ];
}

function conditionMark({ game }: Scene, condition: Condition): WholeMark {
  const { id, kind, item, severity, source_id, turns_left } = condition;
  const { label, description, attack_on_source } = row(game, "conditions", kind);
  const notes: Part[][] = [];
  if (item) notes.push([row(game, "weapons", item).label]);
  if (severity) notes.push([row(game, "severities", severity).label]);
  if (attack_on_source !== undefined && source_id) notes.push(["of ", { actor_id: source_id }]);
  if (turns_left) notes.push([`${turns_left} ${turns_left === 1 ? "turn" : "turns"} left`]);
  const listed = notes.flatMap((note, index) => [index === 0 ? " (" : ", ", ...note]);
  const when = condition.round > 0 ? `in round ${condition.round}` : "at the start";
  return {
    id,
    label: notes.length > 0 ? [label, ...listed, ")"] : [label],
    tone: "bad",
    detail: [description ? `${description} From ` : "From ", ...condition.cause, `, ${when}.`],
  };
}

function marks(scene: Scene, fighter: Fighter): WholeMark[] {
  const all = fighter.conditions.map((condition) => conditionMark(scene, condition));
  const { overwhelm, assist, guard_id } = fighter;
  if (overwhelm > 0) {
    const detail = ["Taken from its passive defense until the next round."];
    all.push({ id: "overwhelm", label: [`Overwhelm ${overwhelm}`], tone: "neutral", detail });
  }
  if (assist > 0) {
    const detail = ["Added to its next attack."];
    all.push({ id: "assist", label: [`Assisted ${signed(assist)}`], tone: "good", detail });
  }
  if (guard_id) {
    const detail = ["By ", { actor_id: guard_id }, ", against the next attack."];
    all.push({ id: "guard", label: ["Guarded"], tone: "good", detail });
  }
  for (const { id, label, value, roll, lasting } of fighter.modifiers) {
    const detail = [`A manager's modifier to ${lasting ? "every" : "its next"} ${rollName(roll)}.`];
    all.push({ id, label: [label, ` ${signed(value)}`], tone: value > 0 ? "good" : "bad", detail });
  }
  return all;
}

function unusedActions({ game, state }: Scene, fighter: Fighter): Part[] {
  if (state.round === 0 || fallen(game, fighter)) return [];
  const left = rows(game, "action_types").filter(({ id }) => actionsLeft(game, fighter, id) > 0);
  const reaction = left.find(({ id }) => id === "reaction")?.label ?? "";
  if (state.current_id !== fighter.id) return [reaction];
  // Which action went on a hidden ability is part of what it costs.
  const all = left.map(({ label }) => label).join(", ");
  return [{ secret: ownSecret(fighter), parts: [all], otherwise: reaction }];
}

function facts(scene: Scene, fighter: Fighter): WholeActor["facts"] {
  const { game } = scene;
  const ifSeen = (secret: Secret, text = ""): Part[] => [{ secret, parts: [text], otherwise: "" }];
  const order = standingOrders(game).find(({ id }) => id === fighter.standing_order);
  const injuries = fighter.sheet.injuries.map((injury) => injuryLabel(game, injury)).join(", ");
  const weapons = heldWeapons(fighter).map((id) => row(game, "weapons", id).label);
  return [
    { label: "Actions left", text: unusedActions(scene, fighter) },
    { label: "Holds", text: ifSeen(sheetSecret(game, fighter, "weapons"), weapons.join(", ")) },
    {
      label: "Injuries",
      // The log tells everyone of an NPC's injuries, so its card may as well.
      text: fighter.npc ? [injuries] : ifSeen(sheetSecret(game, fighter, "injuries"), injuries),
    },
    { label: "When attacked", text: ifSeen(ownSecret(fighter), order?.label) },
  ];
}

export function board(scene: Scene): WholeBoard {
  const { game, state } = scene;
  return {
    actors: state.fighters.map((fighter) => ({
      id: fighter.id,
      side: fighter.side,
      band: fighter.band,
      out: fallen(game, fighter),
      bars: bars(scene, fighter),
      conditions: marks(scene, fighter),
      facts: facts(scene, fighter),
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
      const text = [named(actor), " used ", abilityName(game, actor, ability), effect];
      return { id, label: "Awaiting a ruling", text };
    }),
  };
}
