import { fork, type Serializable } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export interface Child {
  /** The first address that it prints. */
  url(): Promise<string>;
  ask<Answer>(message: Serializable): Promise<Answer>;
  /** Waits for a good end, and gives its peak memory in MB. */
  finished(): Promise<number>;
  stop(): Promise<number>;
}

/** The product on a database. Its rate limiter still counts, and every write is still logged. */
export function serve(db: string, logFile = `${db}.log`, checkout = "."): Child {
  const cli = pathToFileURL(resolve(checkout, "dist/scripts/cli.js")).href;
  const rules = resolve(checkout, "schema");
  const flags = ["--db", db, "--rules", rules, "--port", "0", "--rate-limit", "1000000000"];
  return start(cli, ["serve", ...flags], logFile);
}

/** Runs a built module, named from this folder. It ends when the benchmark does, at the latest. */
export function start(module: string, words: string[], logFile: string): Child {
  const log = openSync(logFile, "a");
  const child = fork(new URL(module, import.meta.url), words, {
    execArgv: [...process.execArgv, "--import", new URL("peak-memory.js", import.meta.url).href],
    stdio: ["ignore", "pipe", log, "ipc"],
    serialization: "advanced",
  });
  closeSync(log);
  let output = "";
  child.stdout?.on("data", (text) => {
    output += text;
  });
  const ended = Promise.all([once(child, "exit"), child.stdout && once(child.stdout, "end")]);

  async function finished(): Promise<number> {
    await ended;
    if (child.exitCode !== 0)
      throw new Error(`${module} failed.\n${output}${readFileSync(logFile)}`);
    return Number(/peak (\d+) kB/.exec(output)?.[1]) / 1024;
  }

  return {
    finished,
    async url(): Promise<string> {
      for (;;) {
        const [url] = /http:\/\/[\d.:]+/.exec(output) ?? [];
        if (url) return url;
        await Promise.race([once(child.stdout ?? child, "data"), finished()]);
      }
    },
    async ask<Answer>(message: Serializable): Promise<Answer> {
      child.send(message);
      return (await once(child, "message"))[0];
    },
    stop(): Promise<number> {
      child.disconnect();
      return finished();
    },
  };
}
