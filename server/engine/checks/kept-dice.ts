import type { Dice } from "../dice.ts";
import type { RolledGroup } from "../rolling/draw.ts";
import type { CheckResult } from "../rolling/roll.ts";

/** Dice for making a roll again. They show its old faces, but for those that are rolled anew. */
export class KeptDice implements Dice {
  readonly #old = new Map<string, { sides: number; face: number | undefined }[]>();
  readonly #wasKept = new Map<string, boolean[]>();

  constructor(
    results: Pick<CheckResult, "check" | "dice">[],
    isRerolled: (group: RolledGroup, position: number) => boolean,
    private readonly fresh: Dice,
  ) {
    for (const { check, dice } of results) {
      for (const group of dice) {
        const { id, sides, faces } = group;
        const old = faces.map((face, at) => ({
          sides,
          face: isRerolled(group, at) ? undefined : face,
        }));
        this.#old.set(`${check} ${id}`, [...(this.#old.get(`${check} ${id}`) ?? []), ...old]);
      }
    }
  }

  roll(sides: number, group = ""): number {
    const old = this.#old.get(group)?.shift();
    const face = old?.sides === sides ? old.face : undefined;
    this.#wasKept.set(group, [...(this.#wasKept.get(group) ?? []), face !== undefined]);
    return face ?? this.fresh.roll(sides, group);
  }

  /** Marks the faces that were kept. Call it for each result, in the order in which they were rolled. */
  marked(result: CheckResult): CheckResult {
    const dice = result.dice.map((group) => {
      const flags = this.#wasKept.get(`${result.check} ${group.id}`)?.splice(0, group.faces.length);
      return { kept: [...group.faces.keys()].filter((position) => flags?.[position]), ...group };
    });
    return { ...result, dice };
  }
}
