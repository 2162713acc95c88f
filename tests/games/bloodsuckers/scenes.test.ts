import { expect, test } from "vitest";
import { exactOdds, type Values } from "../../../server/engine/index.ts";
import { changed, play, records } from "../play.ts";
import { begin } from "../procedure.ts";
import { MARROW } from "./cast.ts";

const { game, create } = play("bloodsuckers");
const marrow = create(MARROW);
const memory = records(marrow, "memories")[0]?.id;
const scene = (sheet: Values = {}) => begin(game, { Ann: changed(marrow, sheet), Bob: marrow });
const BODY = { trait: "body" };
const notes = (table: ReturnType<typeof scene>) =>
  table.board().notes.map(({ label, text }) => `${label}: ${text}`);

test("each action is a turn, and its Clot or Advantage is recorded with its text", () => {
  const table = scene();
  table.act("Ann", "action", { ...BODY, says: "I force the gate." }, [3, 9, 4]);
  table.act("Bob", "action", BODY, [1, 1, 6]);
  table.act("Bob", "action", BODY, [1, 1, 5]);
  expect(table.standing()).toMatchObject({
    round: 4,
    awaited: [
      { actor_id: null, to: "name the Clot" },
      { actor_id: "Bob", to: "name the Advantage" },
    ],
  });
  expect(table.option("Ann", "write_note")).toBeUndefined();
  table.act(null, "write_note", { text: "The dogs wake." });
  table.act("Bob", "write_note", { text: "A key." });
  table.act(null, "add_note", { kind: "effect", text: "Fog." });
  expect(notes(table)).toEqual(["Clot: The dogs wake.", "Advantage: A key.", "Effect: Fog."]);
});

test("a Memory that turns a failure into a Full Hit takes its Clot away", () => {
  const table = scene();
  table.act("Ann", "action", BODY, [3, 4, 1]);
  table.act(null, "write_note", { text: "The dogs wake." });
  table.act("Ann", "draw_on_memory", { memory, says: "I knew this gate." }, [5]);
  expect(notes(table)).toEqual([]);
  table.act("Ann", "action", BODY, [3, 4, 1]);
  expect(table.option("Ann", "draw_on_memory")?.blocked).toMatch(/already drawn/);
});

test("what happened in it reaches the sheet, and Downtime follows", () => {
  const table = scene();
  table.act("Ann", "vice", {}, [1, 1, 5]);
  table.act("Ann", "tell_harm", { text: "The porter." });
  table.act(null, "suffer", { target_id: "Ann", wounds: 4 });
  expect(table.option("Ann", "action")?.blocked).toMatch(/Ann is incapacitated/);
  table.act("Ann", "wake", { memory }, [1, 1, 2, 2, 5]);
  expect(table.sheet("Ann")).toMatchObject({
    name: MARROW.name,
    psyche: 6,
    wounds: 3,
    downtime: true,
    harms: [{ text: "The porter." }],
    memories: [{ id: memory, text: "Rain on a tin roof", state: "faded" }, {}, {}],
  });
});

test("a lost soul does nothing more", () => {
  const states = ["faded", "shattered", "shattered"];
  const memories = states.map((state, index) => ({
    id: `m${index}`,
    text: "Rain",
    state,
    lie: false,
  }));
  const table = scene({ wounds: 4, memories });
  expect(table.act("Ann", "wake", { memory: "m0" }, [1, 9, 2, 2, 5]).at(-1)).toBe("Ann: Soul lost");
  expect(table.option("Ann", "comforting_lie")?.blocked).toBe("Soul lost");
});

test("a roll shows its odds, unless it reads what the viewer may not know", () => {
  const table = scene();
  expect(["action", "virtue"].map((id) => table.option("Ann", id)?.has_odds)).toEqual([
    true,
    false,
  ]);
  const odds = exactOdds(game, "action", { trait: 1 });
  expect(table.odds("Ann", "action", BODY)).toEqual(odds);

  const asOwner = ({ visibility }) => visibility !== "staff_only";
  expect(table.odds("Ann", "action", BODY, asOwner)).toEqual(odds);
  const sheet = game.sheet.map((field) =>
    field.id === "psyche" ? { ...field, visibility: "staff_only" as const } : field,
  );
  const veiled = begin({ ...game, sheet }, { Ann: marrow });
  expect(veiled.odds("Ann", "action", BODY, asOwner)).toEqual([]);
  expect(veiled.odds("Ann", "action", BODY)).toEqual(odds);
});
