import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command, CommanderError } from "commander";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { programOf } from "../../scripts/program.ts";

const pages = readdirSync("docs", { recursive: true, encoding: "utf8" })
  .filter((name) => /\.(md|yaml)$/.test(name))
  .map((name) => join("docs", name))
  .concat("README.md", "CHANGELOG.md");

const modules = readdirSync("scripts/commands").map((file) => file.replace(/\.ts$/, ""));
const commands: Command[] = await Promise.all(
  modules.map(async (name) => (await import(`../../scripts/commands/${name}.ts`)).command),
);
const UNDERSTOOD = new Error("Stopped before the command's work.");
const program = programOf(commands).hook("preAction", () => Promise.reject(UNDERSTOOD));
function silence(command: Command): void {
  command.configureOutput({ writeOut: () => {}, writeErr: () => {} }).commands.forEach(silence);
}
silence(program);

/** The ways to the program that exist once the manual's set-up is done. */
const WAY_IN = /(npx|npm run|compose exec app|compose run --rm app|\.bin\/) ?$/;
const MENTION = /(?<![\w=-])rulewarden +(?:-- +)?(?=\S)/g;
const WORD = /(?:"[^"]*"|'[^']*'|\$\([^)]*\)|[^\s"'])+/g;
const END = /^([|;#]|&&|\d?>|<)/;

/** Each line of a block of code or of a YAML file, and each piece of code in a sentence. */
function codeIn(page: string, text: string): string[] {
  if (page.endsWith(".yaml")) return text.split("\n");
  return text.split(/^ *```.*$/m).flatMap((part, index) => {
    if (index % 2 === 1) return part.replaceAll("\\\n", " ").split("\n");
    return [...part.matchAll(/`([^`]+)`/g)].map(([, code]) => code.replace(/\s+/g, " "));
  });
}

function wordsOf(text: string): string[] {
  const words = text.match(WORD) ?? [];
  const end = words.findIndex((word) => END.test(word));
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/["']|\)$/g, ""));
}

async function refusalOf(words: string[]): Promise<string | undefined> {
  const error: CommanderError = await program.parseAsync(words, { from: "user" }).catch((e) => e);
  const isPlaceholder = /(argument|value) '[A-Z]+' is invalid/.test(error.message);
  return error === UNDERSTOOD || error.exitCode === 0 || isPlaceholder ? undefined : error.message;
}

async function faultsIn(code: string): Promise<string[]> {
  const faults: (string | undefined)[] = [];
  for (const { 0: name, index } of code.matchAll(MENTION)) {
    const words = wordsOf(code.slice(index + name.length));
    if (WAY_IN.test(code.slice(0, index))) faults.push(await refusalOf(words));
    else if (modules.includes(words[0])) faults.push('write "npx rulewarden"');
  }
  for (const [, script] of code.matchAll(/\bnpm run ([\w:]+)/g)) {
    if (!(script in manifest.scripts)) faults.push("there is no such script");
  }
  return faults.filter(Boolean).map((fault) => `${code}: ${fault}`);
}

test.each(pages)("the command line understands every command in %s", async (page) => {
  const faults: string[] = [];
  for (const code of codeIn(page, readFileSync(page, "utf8"))) {
    faults.push(...(await faultsIn(code)));
  }
  expect(faults).toEqual([]);
});

test.each([
  ["rulewarden check", 'write "npx rulewarden"'],
  ["TOKEN=$(rulewarden token create Ada)", 'write "npx rulewarden"'],
  ["npx rulewarden chek", "unknown command"],
  ["npx rulewarden publish # with a comment", "required option"],
  ["echo {} | npx rulewarden odds couriers", "missing required argument"],
  ["npx rulewarden user add Ada --role boss", "is invalid"],
  ["docker compose exec app rulewarden verify --all", "unknown option"],
  ["npm run serve", "no such script"],
])("%s would be caught", async (code, fault) => {
  const [found] = codeIn("page.md", `Run \`${code}\`.`);
  expect(await faultsIn(found)).toEqual([expect.stringContaining(fault)]);
});
