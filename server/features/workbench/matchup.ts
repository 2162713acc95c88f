import { npcFrom } from "../../engine/encounters/index.ts";
import {
  completeSheet,
  findSheetViolations,
  type Game,
  RuleError,
  UNKNOWN_ROW,
} from "../../engine/index.ts";
import { type Context, forbidden, invalid } from "../../runtime/index.ts";
import { whyNoFights } from "../../simulation/arenas.ts";
import type { Report } from "../../simulation/report.ts";
import type { Matchup, Side } from "../../simulation/simulate.ts";
import { simulationThread } from "../../workers/index.ts";
import { bestiary } from "../bestiary/index.ts";
import { characterResource, clearanceOf } from "../characters/index.ts";

type Member = Side["members"][number];

export interface SideChoice {
  character_ids?: string[] | undefined;
  stat_block_ids?: string[] | undefined;
}

export interface Run {
  fights: number;
  seed: number;
  signal?: AbortSignal | undefined;
  /** Fights played so far, under all of the rules together. */
  onProgress(done: number): void;
}

/** Who fights is the record as this viewer is sent it, so no result rests on a hidden number. */
async function characterOf(context: Context, game: Game, id: string): Promise<Member> {
  const row = await characterResource.require(context, id);
  if (clearanceOf(context.viewer, row.owner_id) === "public") {
    throw forbidden(
      `Only its owner and staff may have ${row.name} fight, since its resources are private.`,
    );
  }
  if (row.game !== game.id) throw invalid(`${row.name} is not a ${game.label} character.`);
  const { name, sheet, balances } = characterResource.present(row, context);
  return { name, sheet, balances, npc: false };
}

async function statBlockOf(context: Context, game: Game, id: string): Promise<Member> {
  const block = bestiary.present(await bestiary.require(context, id), context);
  if (block.game !== game.id) throw invalid(`${block.name} is not a ${game.label} stat block.`);
  return { name: block.name, npc: true, ...npcFrom(game, block.sheet) };
}

export async function sideOf(context: Context, game: Game, choice: SideChoice): Promise<Side> {
  const members: Member[] = [];
  for (const id of choice.character_ids ?? []) members.push(await characterOf(context, game, id));
  for (const id of choice.stat_block_ids ?? []) members.push(await statBlockOf(context, game, id));
  return { name: sideName(members), members };
}

function sideName(members: Member[]): string {
  const names = members.map(({ name }) => name);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${count} × ${name}` : name;
  });
  return counted.join(", ");
}

/** One game under the live rules, a draft or the folder. */
export type Versions<Name extends string> = [Name, Game][];

/** Those that have such fights: a draft may be the first to. Refuses if the newest has none. */
export function playable<Name extends string>(
  versions: Versions<Name>,
  sides: number,
): Versions<Name> {
  const lacks = versions.map(([, game]) => whyNoFights(game, sides));
  const newest = lacks.at(-1);
  if (newest) throw invalid(newest);
  return versions.filter((_version, index) => !lacks[index]);
}

function fitted(game: Game, member: Member): Member {
  const state = { ...member, sheet: completeSheet(game, member.sheet, member.balances) };
  const lost = findSheetViolations(game, state).find(({ rule }) => rule === UNKNOWN_ROW);
  if (lost) throw new RuleError(`${member.name} cannot fight under these rules. ${lost.message}`);
  return state;
}

/** Plays the same fights under each version, and gives each one's report. */
export async function playUnder<Name extends string>(
  versions: Versions<Name>,
  sides: Side[],
  run: Run,
): Promise<[Name, Report][]> {
  const { fights, seed, signal } = run;
  const matchups = versions.map(([name, game]): [Name, Matchup] => {
    const fit = sides.map((side) => ({
      ...side,
      members: side.members.map((each) => fitted(game, each)),
    }));
    return [name, { game, fights, seed, sides: fit }];
  });
  const reports: [Name, Report][] = [];
  for (const [name, matchup] of matchups) {
    const onProgress = (done: number): void => run.onProgress(reports.length * fights + done);
    reports.push([name, await simulationThread.run("simulate", matchup, { signal, onProgress })]);
  }
  return reports;
}
