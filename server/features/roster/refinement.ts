import { Mistake } from "../../engine/formula/mistake.ts";
import { findGame, type Game } from "../../engine/index.ts";
import {
  type Asker,
  compileFilter,
  compileSort,
  type SortKey,
} from "../../engine/roster/question.ts";
import { type Context, malformed, Pace, type Refinement } from "../../runtime/index.ts";
import { characterPages, clearanceOf } from "../characters/index.ts";
import { todayIn } from "../games/index.ts";
import { readActivity } from "./activity.ts";

const MAX_FORMULAS = 10;
const MAX_LENGTH = 500;

function explaining<Result>(role: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const hint = error.suggestion ? ` Did you mean "${error.suggestion}"?` : "";
    throw malformed(`${role} does not work. ${error.message}${hint}`);
  }
}

function onlyGame({ rules }: Context, given: unknown): Game | undefined {
  const [id, ...others] = [given].flat();
  return others.length === 0 ? findGame(rules, String(id)) : undefined;
}

/** Those without a value come last either way, and ties keep their order. */
function inOrder(ids: string[], keys: Map<string, SortKey | undefined>, sign: number): string[] {
  const keyed = ids.map((id) => ({ id, key: keys.get(id) }));
  keyed.sort(({ key: one }, { key: other }) => {
    if (one === other) return 0;
    if (one === undefined || other === undefined) return one === undefined ? 1 : -1;
    return one < other ? -sign : sign;
  });
  return keyed.map(({ id }) => id);
}

/** The filter `where`, and a sort by any formula. Both take one pass over a game's sheets. */
export const byFormulas: Refinement = {
  resource: "characters",
  filter: "where",
  plan(context, { filter, values, sort }) {
    const game = onlyGame(context, filter.game);
    if (!game && values.length === 0) return undefined;
    if (!game) throw malformed('The filter "where" needs the filter "game", with one game\'s id.');
    if (values.length > MAX_FORMULAS || (sort && sort[0].length > MAX_LENGTH)) {
      throw malformed(`A list takes ${MAX_FORMULAS} formulas of ${MAX_LENGTH} characters at most.`);
    }
    const clearance = clearanceOf(context.viewer, null);
    const asker: Asker = { game, clearance, today: todayIn(game, context.now) };
    const tests = values.map((text) => explaining("The filter", () => compileFilter(asker, text)));
    const order = sort && explaining("The sort", () => compileSort(asker, sort[0]));

    return async (ids) => {
      const wanted = [...tests, order].flatMap((question) => question?.activity ?? []);
      const keys = new Map<string, SortKey | undefined>();
      const pace = new Pace();
      for await (const page of characterPages(context, game.id)) {
        const activityOf =
          wanted.length > 0 ? await readActivity(context, page, wanted) : undefined;
        for (const sheet of page) {
          if (pace.isDue) await pace.pause();
          const activity = activityOf?.(game, sheet);
          explaining("The formula", () => {
            const fits = tests.length === 0 || tests.some((test) => test.ask(sheet, activity));
            if (fits) keys.set(sheet.id, order?.ask(sheet, activity));
          });
        }
      }
      const found = ids.filter((id) => keys.has(id));
      return sort ? inOrder(found, keys, sort[1] === "ASC" ? 1 : -1) : found;
    };
  },
};
