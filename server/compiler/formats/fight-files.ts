// Format 1 played Devil Hunter's fights in TypeScript, which read a table called `fight_actions`.
// Format 2 has them in YAML. These are the files that play as that did, with a community's own rows.

import { isDeepStrictEqual } from "node:util";
import { parse } from "yaml";
import { withKey } from "../yaml/edit.ts";
import FIGHT_FILES from "./fight-files.json" with { type: "json" };

export interface FightAction {
  label?: string;
  description?: string;
  action?: string;
  range?: string;
  ends?: string[];
  house?: string[];
  common?: string[];
  retired?: boolean;
}

/** By file, the rows that it holds, with what those ended and reached in the shipped game. */
const SHIPPED: Record<string, Record<string, FightAction>> = {
  "encounters.attacks": { weapon_attack: {}, ability: {} },
  "encounters.battlefield": { move: {}, guard: {}, assist: {} },
  "encounters.fear": { fear_check: {} },
  "encounters.injuries": {
    regenerate: {},
    stabilize: { range: "engaged", ends: ["dying", "bleeding"] },
  },
  "encounters.conditions": {
    stand: { ends: ["prone"] },
    recover_item: { ends: ["disarmed"] },
    extinguish: { range: "engaged", ends: ["burning"] },
  },
};

const RENAMED: Record<string, string> = { action: "spends", range: "requires", ends: "steps" };

function anyOf(holder: string, conditions: string[]): string {
  return conditions.map((id) => `${holder}is.${id}`).join(" or ") || "false";
}

/** The parts of an action that ends conditions: on oneself, or with a range on anyone within it. */
function remedy(
  id: string,
  { label = id, range, ends = [] }: FightAction,
  shipped: object,
): object {
  const patient = range ? "input.target" : "me";
  const lifts = ends.map((kind) => ({ lift: `first(${patient}.conditions.${kind})` }));
  const rolled =
    id === "stabilize" && "steps" in shipped && Array.isArray(shipped.steps)
      ? shipped.steps
      : undefined;
  const whom = range ? "[ for {if(input.target == me, none, input.target)}]" : "";
  const steps = rolled
    ? JSON.parse(JSON.stringify(rolled.slice(0, -1)).replaceAll("input.target", patient)).concat({
        ...rolled.at(-1),
        steps: lifts,
      })
    : [
        {
          say: `{me} takes the ${label.replace(/[{}[\]*|]/g, "")} action${whom}.`,
          kind: "support",
        },
        ...lifts,
      ];
  if (!range) return { when: anyOf("", ends), input: undefined, requires: undefined, steps };
  const target = { type: "actor", label: "For", default: "me", offer: anyOf("it.", ends) };
  const reach = {
    rule: `abs(input.target.band.position - band.position) <= tables.ranges.${range}.position`,
    message: "{input.target} is not within reach.",
  };
  return { when: undefined, input: { target }, requires: { reach }, steps };
}

function changesFor(
  id: string,
  row: FightAction | undefined,
  was: FightAction | undefined,
  shipped: object,
): object {
  if (!row) return { retired: true };
  const marks = (names?: string[]): string[] | undefined =>
    names?.map((name) => RENAMED[name] ?? name);
  const { label, description, action, range, ends, retired } = row;
  const isRemedy =
    (!was || was.ends) &&
    !isDeepStrictEqual(
      [label, range, ends],
      ["label" in shipped && shipped.label, was?.range, was?.ends],
    );
  return {
    label,
    description,
    house: marks(row.house),
    common: marks(row.common),
    retired,
    // These two never cost what their rows said.
    ...(!["ability", "fear_check"].includes(id) && { spends: action }),
    ...(isRemedy && remedy(id, row, shipped)),
  };
}

function withRow(
  text: string,
  id: string,
  row: FightAction | undefined,
  was: FightAction | undefined,
): string {
  const path = ["encounters", "actions", id];
  const shipped = parse(text, { merge: true }).encounters.actions[id];
  const changes = Object.entries(changesFor(id, row, was, shipped ?? {}));
  if (!shipped) return withKey(text, path, Object.fromEntries(changes));
  return changes
    .filter(([key, value]) => !isDeepStrictEqual(value, shipped[key]))
    .reduce((edited, [key, value]) => withKey(edited, [...path, key], value), text);
}

/** By name. `severityColumns` are those that the community's table of injuries has. */
export function fightFiles(
  rows: Record<string, FightAction>,
  severityColumns: string[],
): Map<string, string> {
  const known = Object.values(SHIPPED).flatMap(Object.keys);
  const added = Object.keys(rows).filter((id) => !known.includes(id) && rows[id]?.ends?.length);
  const files = new Map<string, string>();
  for (const [name, lines] of Object.entries(FIGHT_FILES)) {
    const ids = [
      ...Object.keys(SHIPPED[name] ?? {}),
      ...(name === "encounters.conditions" ? added : []),
    ];
    const text = ids.reduce(
      (edited, id) => withRow(edited, id, rows[id], SHIPPED[name]?.[id]),
      lines.join("\n"),
    );
    // Without that column, the injury that starts Dying is the one that incapacitates.
    files.set(
      name,
      severityColumns.includes("incapacitates") ? text : text.replace(".incapacitates", ".dying"),
    );
  }
  return files;
}
