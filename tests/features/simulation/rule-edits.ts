import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import type { Town } from "./town.ts";

type Edit = [file: string, from: string | RegExp, to: string];

const SHIPPED = await readRuleFolder(RULES_FOLDER);
const reason = "Simulated";
const STORED = ["characters", "balances", "ledger", "character_changes", "event_outcomes"];

/** Each shrinks, retypes, drops or adds something under stored values. Some are rightly refused. */
const EDITS: Edit[] = [
  ["vampire_v5/settings", "Humanity, value: 10", "Humanity, value: 5"],
  ["devil_hunter/breakthroughs", "stat_ceiling: 39", "stat_ceiling: 25"],
  ["devil_hunter/skill_tiers", "cost: 2,", "cost: 3,"],
  [
    "devil_hunter/sheet",
    /$/,
    "  luck: { type: track, label: Luck, size: 3, start: 2, earned: true }\n",
  ],
  ["devil_hunter/currencies", /$/, "  heat: { label: Heat, visibility: staff_only }\n"],
  [
    "vampire_v5/sheet",
    /^ {2}desire:.*/m,
    "  desire: { type: list, label: Desire, of: { type: text } }",
  ],
  ["devil_hunter/weapons", /^ {2}sword:.*\n/m, ""],
];

async function liveHash(user: Client): Promise<string> {
  return (await user.get("/me").ok()).rules_hash;
}

/** Publishes the shipped rules with one edit, and gives the way back. Nothing, if they are refused. */
export async function editRules(owner: Client, turn: number) {
  const [file, from, to] = EDITS[turn % EDITS.length] as Edit;
  const files = SHIPPED.map(({ path, text }) => ({
    path,
    text: path === `games/${file}.yaml` ? text.replace(from, to) : text,
  }));
  const earlier = await liveHash(owner);
  const { status, text } = await owner.post("/rule_versions/publish", {
    files,
    reason,
    based_on: earlier,
  });
  if (status === 422) return undefined;
  if (status !== 200) throw new Error(`An edit of ${file} answered ${status}: ${text}`);
  return async () => {
    const based_on = await liveHash(owner);
    await owner.post(`/rule_versions/${earlier}/roll_back`, { based_on, reason }).ok();
  };
}

/** What is stored about characters, and what one player and one admin read of it. */
export async function snapshot(town: Town): Promise<Json> {
  const stored = await Promise.all(STORED.map((table) => town.rows(table)));
  const readers = [town.players[0], town.admins[1]] as Client[];
  const read = readers.flatMap((reader) =>
    ["characters", "ledger"].map((list) => reader.list(list, { range: [0, 999] }).ok()),
  );
  return {
    stored: stored.map((rows) => rows.map((row) => JSON.stringify(row)).sort()),
    read: await Promise.all(read),
  };
}
