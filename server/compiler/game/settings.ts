import type { Game, RuleProblem } from "../../engine/index.ts";
import type { Fault } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { explainMismatch } from "../shape/explain.ts";

type Setting = Game["settings"][number];
type Finding = Fault & Pick<RuleProblem, "setting">;
type Misuse = Fault & Required<Pick<RuleProblem, "setting">>;

/** A formula stops at its first mistake, so each round can bring another wrong setting to light. */
const MAX_ROUNDS = 8;
const STAND_INS = { number: 1, flag: false, text: "" };

export function withSettings(game: Game, values: Map<string, Setting["value"]>): Game {
  const settings = game.settings.map((each) => ({
    ...each,
    value: values.get(each.id) ?? each.value,
  }));
  return { ...game, settings };
}

/**
 * A setting declares no kind, so its uses decide. If they agree on a kind that its value is not of,
 * the setting is at fault, and the game is judged with a stand-in. If they differ, the formulas are.
 */
export function blameSettings(
  folder: Folder,
  written: Game,
  find: (game: Game) => Finding[],
): { game: Game; faults: Fault[] } {
  const blamed = new Map<string, Misuse>();
  const cleared = new Set<string>();
  let game = written;
  let findings = find(game);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const misuses = findings.filter((each): each is Misuse => each.setting !== undefined);
    const byId = new Map(misuses.toReversed().map((misuse) => [misuse.setting.id, misuse]));
    for (const id of cleared) byId.delete(id);
    if (byId.size === 0) break;
    for (const [id, misuse] of byId) {
      // Its stand-in is refused too, so some formula wants it as it is written.
      if (blamed.delete(id)) cleared.add(id);
      else blamed.set(id, misuse);
    }
    const standIns = [...blamed].map(([id, { setting }]) => [id, STAND_INS[setting.kind]] as const);
    game = withSettings(written, new Map(standIns));
    findings = find(game);
  }
  const wrong = written.settings.flatMap((setting) => {
    const misuse = blamed.get(setting.id);
    return misuse ? [explain(folder, setting, misuse)] : [];
  });
  return { game, faults: [...wrong, ...findings] };
}

function explain(folder: Folder, { id, value }: Setting, misuse: Misuse): Fault {
  const type = typeof STAND_INS[misuse.setting.kind];
  const { message, suggestion } = explainMismatch({ type }, value, [id]);
  const user = misuse.path[0] === "settings" ? "The game's code" : folder.placeOf(misuse);
  return { path: ["settings", id, "value"], message: `${message} ${user} uses it so.`, suggestion };
}
