import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import { seededDice } from "../../server/compiler/trials/samples.ts";
import {
  type Play,
  type Risk,
  readBoard,
  risksOf,
  SEES_ALL,
} from "../../server/engine/encounters/index.ts";
import type { Game } from "../../server/engine/index.ts";
import * as procedure from "../../server/engine/procedure/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import type { Json } from "../support/client.ts";
import { resolved, summaryOf } from "./recorded.ts";
import { game } from "./table.ts";

/*
 * Seeded fights as Devil Hunter's TypeScript engine played them, with how things stood after each
 * command. Between them they use every action, tool and condition that it had. Leave the file alone.
 */
const RECORDING = await readFile("tests/fixtures/fights/recorded.jsonl", "utf8");
const LINES: Json[][] = RECORDING.trim()
  .split("\n")
  .map((line) => JSON.parse(line));

type Rename = <Value>(value: Value) => Value;

function stepOf(state: procedure.State, [kind, ...given]: Json[], play: Play, rename: Rename) {
  if (kind === "start") return procedure.start(state, play);
  if (kind === "advance") return procedure.advance(state, state.current, play);
  if (kind === "remove") return procedure.remove(state, given[0], play);
  if (kind === "join") return procedure.join(state, rename(given[0]), play);
  const [actor_id, action, input] = given;
  const command = {
    actor_id,
    action,
    input: resolved(restore(state), actor_id, input),
    author: "user",
  };
  return procedure.act(
    state,
    { ...command, action: rename(action), input: rename(command.input) },
    play,
  );
}

function restore<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value).replaceAll("my_", ""));
}

function replay(rules: Game, rename: Rename): void {
  let state = procedure.emptyState();
  let play = {} as Play;
  for (const [number, line] of LINES.entries()) {
    if (line[0] === "fight") {
      const risk = risksOf(rules).find(({ id }) => id === rename(line[2])) as Risk;
      play = { game: rules, risk, nameOf: String, dice: seededDice(line[1]) };
      state = procedure.emptyState();
      continue;
    }
    state = JSON.parse(JSON.stringify(stepOf(state, line, play, rename).state));
    if (state.round === 0) continue;
    const { actors } = readBoard(procedure.board(state, play), { ...play, sees: SEES_ALL });
    expect(summaryOf(restore(state), actors), `line ${number + 1}`).toBe(line.at(-1));
  }
}

test("the YAML plays the recorded fights alike", () => {
  const played = LINES.filter(([kind]) => kind === "act").map(([, , action]) => action);
  const actions = Object.keys(game.encounters?.actions ?? {});
  expect(actions.filter((action) => !played.includes(action))).toEqual(["skill_check"]);
  replay(game, (value) => value);
});

/** These are also words of the file format or of formulas, so a blind replacement would break more than ids. */
const SHARED_WORDS = [
  "band",
  "conditions",
  "dying",
  "initiative",
  "injuries",
  "move",
  "name",
  "risks",
];
/** Ranks have these ids too. */
const ACTORS = ["a", "b", "c", "d"];

test("so does a copy under another name, with its ids renamed", async () => {
  const { tables, settings, sheet, derived, checks, rows, encounters = {} as Json } = game;
  const declared = [tables, settings, sheet, derived, checks, ...Object.values(rows)].flat();
  const ofPlay = [
    encounters.actions,
    encounters.routines,
    encounters.conditions,
    encounters.fields,
    encounters.values,
  ];
  const ids = [...declared.map(({ id }) => id), ...ofPlay.flatMap(Object.keys)].filter(
    (id) => !SHARED_WORDS.includes(id) && !ACTORS.includes(id),
  );
  const words = new RegExp(`\\b(${ids.join("|")})(_id)?\\b`, "g");
  const renamed = (text: string) => text.replace(words, "my_$1$2");

  const files = (await readRuleFolder("schema")).flatMap(({ path, text }) => {
    const name = /^games\/devil_hunter\/([\w/]+)(.*)/.exec(path);
    if (name)
      return { path: `games/night_watch/${renamed(name[1] ?? "")}${name[2]}`, text: renamed(text) };
    return path.startsWith("platform/") ? { path, text } : [];
  });
  const { ruleSet, diagnostics } = compile(files);
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  expect(ids.length).toBeGreaterThan(200);
  replay(ruleSet?.games[0] as Game, (value) => JSON.parse(renamed(JSON.stringify(value))));
});
