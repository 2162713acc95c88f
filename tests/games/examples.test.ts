import { describe, expect, test } from "vitest";
import { runExample } from "../../server/engine/index.ts";
import { GAMES } from "./play.ts";

describe.each(GAMES)("the examples of $id", (game) => {
  test.each(game.examples)("$label", (example) => {
    expect(runExample(game, example)).toEqual([]);
  });
});
