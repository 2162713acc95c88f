import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Fault } from "../../server/compiler/diagnostic.ts";
import { formatDiagnostic, SOURCE_LIMITS } from "../../server/compiler/index.ts";
import { checkSizes } from "../../server/compiler/layout.ts";
import { checkShape } from "../../server/compiler/shape/check-shape.ts";
import { closedObject, isRecord, type Schema } from "../../server/compiler/shape/schema.ts";
import { parseFile } from "../../server/compiler/yaml/source.ts";
import { npcFrom, statBlockFields } from "../../server/engine/encounters/index.ts";
import { SIMULATION_LIMITS } from "../../server/engine/encounters/simulation-limits.ts";
import { formSchema, type Game, type Values } from "../../server/engine/index.ts";
import type { Side } from "../../server/simulation/simulate.ts";

function shapeOf(gameIds: string[], game: Game | undefined): Schema {
  const block = game ? formSchema(game, statBlockFields(game), { mode: "stored" }) : {};
  const side = { type: "array", items: block, minItems: 1, maxItems: SIMULATION_LIMITS.members };
  const members = {
    game: { type: "string", enum: gameIds },
    sides: { type: "object", additionalProperties: side },
  };
  return closedObject(members, ["game", "sides"]);
}

/** Reads `game` and `sides` from a YAML file, with each fault located as in a rule file. */
export async function readSidesFile(
  path: string,
  gameIds: string[],
  load: (gameId: string) => Game | undefined,
): Promise<{ game: Game; sides: Side[] }> {
  const bytes = await buffer(createReadStream(path, { end: SOURCE_LIMITS.fileBytes })).catch(
    (error: Error) => {
      throw new Error(`${path} cannot be read. ${error.message}`);
    },
  );
  const file = { path, text: bytes.toString("utf8") };
  if (checkSizes([file]).length > 0)
    throw new Error(`${path} may be at most ${SOURCE_LIMITS.fileBytes / 1024} kB.`);
  const { source, diagnostics } = parseFile(file);
  if (!source || diagnostics.length > 0)
    throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  const refusal = (faults: Fault[]): Error =>
    new Error(faults.map((fault) => formatDiagnostic(source.locate(fault))).join("\n"));

  const { value } = source;
  if (!isRecord(value))
    throw refusal([{ path: [], message: 'This file needs "game:" and "sides:".' }]);
  const gameId = gameIds.find((id) => id === value.game);
  const game = gameId === undefined ? undefined : load(gameId);
  const faults = checkShape(shapeOf(gameIds, game), value);
  if (!game || faults.length > 0) throw refusal(faults);

  const sides = Object.entries(value.sides as Record<string, Values[]>).map(([name, blocks]) => ({
    name,
    members: blocks.map((block) => ({
      name: String(block.name),
      npc: true,
      ...npcFrom(game, block),
    })),
  }));
  if (sides.length < 2 || sides.length > SIMULATION_LIMITS.sides) {
    throw refusal([
      { path: ["sides"], atKey: true, message: `Give from 2 to ${SIMULATION_LIMITS.sides} sides.` },
    ]);
  }
  return { game, sides };
}
