// Format 1 showed all of an open move to everyone. These steps work out who may read each part of
// what it stored, under the rules that wrote it.

import { orRefusal, RuleError } from "../../../engine/errors.ts";
import type { Game } from "../../../engine/format/game.ts";
import { moveOccasion, rollAudience } from "../../../engine/operations/roll-audience.ts";
import { insertMany } from "../../rows.ts";
import type { Db, Row } from "../../tables.ts";
import type { StepContext } from "../../upgrade.ts";
import { gameReader } from "./games.ts";
import { withSecrets } from "./log-secrets.ts";

const PAGE = 500;

interface Played {
  id: number;
  game: string;
  rules_hash: string;
  move: string | null;
  input: string | null;
  checks: string | null;
  follow_up: string | null;
}

function playedAfter(tx: Db, lastId: number): Promise<Played[]> {
  return tx
    .selectFrom("character_changes as change")
    .innerJoin("characters", "characters.id", "change.character_id")
    .leftJoin("rolls", "rolls.change_id", "change.id")
    .leftJoin("roll_follow_ups as step", "step.change_id", "change.id")
    .select(["change.id", "characters.game", "change.rules_hash", "step.follow_up"])
    .select(["rolls.move", "rolls.input", "rolls.checks"])
    .where("change.id", ">", lastId)
    .where((eb) => eb("rolls.move", "is not", null).or("step.follow_up", "is not", null))
    .orderBy("change.id")
    .limit(PAGE)
    .execute();
}

function audienceRow(game: Game, played: Played): Row<"roll_audiences">[] {
  const { id, move, input, checks, follow_up } = played;
  // A change that quoted a staff-only entry says so itself, so the sheet is not needed.
  const sheet = {};
  const roll = move && {
    move,
    input: JSON.parse(input ?? "{}"),
    checks: JSON.parse(checks ?? "[]"),
  };
  const audience = orRefusal(() =>
    rollAudience(game, {
      followUp: follow_up ? { kind: "follow_ups", id: follow_up, sheet } : undefined,
      move: roll ? moveOccasion(roll, sheet) : undefined,
    }),
  );
  if (audience instanceof RuleError) return [];
  const open = audience.open ? 1 : 0;
  return [{ ...audience, change_id: id, open, checks: JSON.stringify(audience.checks) }];
}

export async function addRollAudiences({ tx }: StepContext): Promise<void> {
  const gameOf = gameReader(tx);
  let page = await playedAfter(tx, 0);
  while (page.length > 0) {
    const rows: Row<"roll_audiences">[] = [];
    for (const played of page) {
      const game = await gameOf(played.rules_hash, played.game);
      if (game) rows.push(...audienceRow(game, played));
    }
    await insertMany(tx, "roll_audiences", rows);
    page = await playedAfter(tx, page.at(-1)?.id ?? 0);
  }
}

export async function addLogSecrets({ tx, rewrite }: StepContext): Promise<void> {
  const gameOf = gameReader(tx);
  await rewrite("encounter_log", async (row) => {
    const content = JSON.parse(row.content);
    const actorId = content.parts[0]?.actor_id;
    if (!actorId || !["roll", "move", "ruling"].includes(row.kind)) return undefined;
    const actor = await tx
      .selectFrom("encounter_actors as actor")
      .innerJoin("encounters", "encounters.id", "actor.encounter_id")
      .select(["encounters.game", "actor.character_id"])
      .where("actor.id", "=", actorId)
      .executeTakeFirst();
    const game = actor && (await gameOf(row.rules_hash, actor.game));
    if (!game) return undefined;
    const about = { game, actorId, npc: actor.character_id === null };
    return { content: JSON.stringify(withSecrets(content, JSON.parse(row.words), about)) };
  });
}
