import { randomUUID } from "node:crypto";
import type { Risk, SeesSecret } from "../../server/engine/encounters/index.ts";
import { readBoard, readText, risksOf, SEES_ALL } from "../../server/engine/encounters/index.ts";
import {
  applyEdit,
  type CharacterState,
  type Game,
  givenDice,
  type Values,
} from "../../server/engine/index.ts";
import * as procedure from "../../server/engine/procedure/index.ts";
import type { Json } from "../support/client.ts";

/** An encounter with chosen dice. An actor's id is its name. */
export function begin(
  game: Game,
  cast: Record<string, CharacterState & { npc?: true }>,
  firstFaces: number[] = [],
) {
  const setting = { game, risk: risksOf(game)[0] as Risk, nameOf: (id: string) => id };
  const play = { ...setting, dice: givenDice([]) };
  let state = procedure.emptyState();
  for (const [id, { npc = false, ...character }] of Object.entries(cast)) {
    state = procedure.join(state, { id, npc, author: id, input: {}, ...character }, play).state;
  }
  take(firstFaces, (now) => procedure.start(state, now));

  function take(faces: number[], move: (given: typeof play) => procedure.Step): string[] {
    const dice = givenDice(faces);
    const step = move({ ...setting, dice });
    dice.finish();
    state = JSON.parse(JSON.stringify(step.state));
    return step.log.map(({ parts }) => readText(parts, { ...setting, sees: SEES_ALL }));
  }

  return {
    /** Gives the lines that it logged. */
    act: (actor_id: string | null, action: string, input: Values = {}, faces: number[] = []) =>
      take(faces, (now) => procedure.act(state, { actor_id, action, input, author: "user" }, now)),
    /** Ends one actor's turn, where several may have it. */
    pass: (id: string) => take([], (now) => procedure.advance(state, [id], now)),
    actor: (id: string): Json => state.actors.find((actor) => actor.id === id),
    shared: () => state.fields,
    advance: (faces: number[] = []) =>
      take(faces, (now) => procedure.advance(state, state.current, now)),
    remove: (id: string) => take([], (now) => procedure.remove(state, id, now)),
    standing: () => procedure.standing(state, setting),
    board: () => readBoard(procedure.board(state, setting), { ...setting, sees: SEES_ALL }),
    option: (id: string | null, action: string) => procedure.option(state, id, action, setting),
    odds: (actor_id: string, action: string, input: Values, sees: SeesSecret = SEES_ALL) =>
      procedure.odds(state, { actor_id, action, input, author: null }, { ...setting, sees }),
    /** The sheet that it would leave with. */
    sheet(id: string, character = cast[id] as CharacterState): Json {
      const departure = { character, today: 0, newId: randomUUID };
      const { edits } = procedure.writeBack(state, id, departure, setting);
      return edits.reduce(applyEdit, character.sheet);
    },
  };
}
