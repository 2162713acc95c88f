import type { EventEmitter } from "node:events";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };

/** What every command reads through `command.optsWithGlobals()`. */
export interface SharedOptions {
  rules: string;
  db: string;
}

const REFUSED = 1;
const WRONG_USAGE = 2;

export function programOf(commands: Command[]): Command {
  const program = new Command("rulewarden")
    .description(manifest.description)
    .option("--rules <dir>", "the folder of rule tables", "./schema")
    .option("--db <file-or-url>", "a SQLite file or a postgres:// URL", "./data/rulewarden.db");
  for (const command of commands) program.addCommand(command);
  applyConventions(program);
  return program.version(manifest.version);
}

/** A command refuses by throwing an Error, and reports wrong usage with `command.error()`. */
export async function runProgram(commands: Command[]): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });
  // A log that cannot be written is no reason to stop serving.
  process.stderr.on("error", () => {});

  try {
    await programOf(commands).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
      return;
    }
    const isBug = error instanceof TypeError || error instanceof ReferenceError;
    console.error(error instanceof Error && error.message && !isBug ? error.message : error);
    process.exitCode = REFUSED;
  }
}

/** Gives each flag its RULEWARDEN_* variable, and leaves exit codes to `runProgram`. */
function applyConventions(command: Command): void {
  command
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how this command is used.");
  const events = command as Command & EventEmitter;
  for (const option of command.options) {
    const variable = `RULEWARDEN_${option.name().toUpperCase().replaceAll("-", "_")}`;
    option.env(variable);
    // Commander listens for a variable only if the option had one when it was added.
    events.on(`optionEnv:${option.name()}`, (value) =>
      events.emit(`option:${option.name()}`, value),
    );
    // Commander takes any value at all to mean "on".
    const unset = option.required ? /^$/ : /^(|0|false|no|off)$/i;
    if (unset.test(process.env[variable] ?? "")) delete process.env[variable];
  }
  command.commands.forEach(applyConventions);
}
