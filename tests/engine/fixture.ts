import { stringify } from "yaml";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import { createSheet } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";

const platform = (await readRuleFolder("schema")).filter(({ path }) =>
  path.startsWith("platform/"),
);

/** A small sample game with a field of each kind. */
const GUILD = {
  game: { label: "Guild" },
  settings: { base: { label: "Base", value: 4 } },
  tables: {
    stats: { label: "Stats" },
    tools: { label: "Tools", columns: { weight: { type: "number" } } },
    grades: { label: "Grades", bands: true },
  },
  stats: { arm: { label: "Arm" }, eye: { label: "Eye" } },
  tools: {
    rope: { label: "Rope", weight: 2 },
    anvil: { label: "Anvil", weight: 9 },
    sling: { label: "Sling", weight: 1, retired: true },
  },
  grades: { poor: { label: "Poor", to: 4 }, fine: { label: "Fine", from: 5 } },
  currencies: { coin: { label: "Coin", opening: 10 } },
  sheet: {
    name: { type: "text" },
    stats: { type: "map", table: "stats", of: { type: "number", max: 9 } },
    held: { type: "choice", table: "tools", optional: true },
    pack: { type: "list", of: { type: "choice", table: "tools" } },
    vigour: {
      type: "track",
      size: "stats.arm * 2",
      start: "stats.arm",
      visibility: "owner_and_staff",
    },
    tricks: {
      type: "list",
      of: {
        type: "record",
        title: "{name}",
        fields: {
          name: { type: "text" },
          level: { type: "number", default: 1 },
          shown: { type: "choice", table: "visibilities", default: "public" },
          motive: { type: "text", optional: true, visibility: "staff_only" },
        },
      },
    },
  },
};

function compileGuild(files) {
  const sources = Object.entries({ ...GUILD, ...files }).map(([name, content]) => ({
    path: `games/guild/${name}.yaml`,
    text: stringify({ [name]: content }),
  }));
  return compile([...platform, ...sources]);
}

export function guild(files = {}) {
  const { ruleSet, diagnostics } = compileGuild(files);
  if (!ruleSet) throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
  return ruleSet.games[0];
}

export function mistakes(files) {
  return compileGuild(files).diagnostics.map(formatDiagnostic);
}

export function counter() {
  let next = 0;
  return () => `id${++next}`;
}

export function member(game, data = {}) {
  const base = { name: "Sample", stats: { arm: 3, eye: 4 }, pack: ["rope", "anvil"] };
  return createSheet(game, { ...base, ...data }, counter());
}
