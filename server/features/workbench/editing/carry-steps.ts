import { freshId } from "../../../compiler/ids.ts";
import type { CarryStep } from "../../../engine/format/carry-over.ts";
import type { Editing } from "./action.ts";
import { edit, peek, recordOf } from "./data.ts";
import { pathOf } from "./paths.ts";

/** Whether sheets can hold the thing: it was published, under this id or one that the draft changed. */
function wasPublished({ texts, base }: Editing<unknown>, game: string, step: CarryStep): boolean {
  const { table = "", row, field } = step;
  const id = field ?? row ?? table;
  const files = field ? ["sheet", "monster"] : [row ? table : "tables"];
  const earlier = Object.values(peek(texts, pathOf(game, "carry_over"))).map(recordOf);
  const inBase = files.map((name) => peek(base, pathOf(game, name)));
  return (
    inBase.some((entries) => Object.hasOwn(entries, id)) ||
    earlier.some(({ to }) => to === id || to === table)
  );
}

/** Declares a carry-over, where there can be anything to carry. */
export function addCarrySteps(editing: Editing<unknown>, game: string, steps: CarryStep[]): void {
  const [first] = steps;
  if (!first || !wasPublished(editing, game, first)) return;
  edit(editing.texts, pathOf(game, "carry_over"), (declared) => {
    for (const step of steps) {
      const name = step.field ?? step.row ?? step.table ?? "";
      declared[freshId(name, "step", (id) => Object.hasOwn(declared, id))] = step;
    }
  });
}
