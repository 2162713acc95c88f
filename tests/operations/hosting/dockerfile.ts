// Carries out the Dockerfile in a folder, with this computer's Node and tools in place of the images'.
// It knows only the instructions that the file uses, and refuses any other.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";

export interface Stage {
  /** Stands for `/`. */
  root: string;
  cwd: string;
  env: Record<string, string>;
  user?: string;
  volume?: string;
  port?: string;
  healthCheck?: string;
  command?: string[];
}

/** Stands for the image's user `node`. */
export const NOBODY = 65_534;

function linesOf(file: string): string[] {
  const text = readFileSync(file, "utf8").replace(/^#.*\n/gm, "");
  return text.replaceAll("\\\n", "").split("\n").filter(Boolean);
}

/** What .dockerignore lets in. */
function context(): string[] {
  const [first, ...exceptions] = linesOf(".dockerignore");
  if (first !== "*" || exceptions.some((line) => !/^![\w.-]+$/.test(line))) {
    throw new Error('.dockerignore must be "*" and then plain exceptions.');
  }
  return exceptions.map((line) => line.slice(1));
}

function inside({ root }: Stage, text: string): string {
  return text
    .replace(/(?<=^|[ =])\/(app|data|usr\/local\/bin)\b/g, `${root}/$1`)
    .replace("-o node", `-o ${NOBODY}`);
}

function copy(stage: Stage, words: string[], stages: Map<string, Stage>): void {
  const [first, ...paths] = words;
  const source = stages.get(first.replace("--from=", ""));
  if (source) {
    renameSync(inside(source, paths[0]), inside(stage, paths[1]));
    return;
  }
  if (first !== ".") throw new Error(`Cannot try COPY ${first}.`);
  for (const name of context()) {
    cpSync(name, join(inside(stage, paths[0]), name), { recursive: true });
  }
}

function carryOut(stage: Stage, name: string, rest: string, stages: Map<string, Stage>): void {
  const words = rest.split(/ +/);
  switch (name) {
    case "WORKDIR":
      stage.cwd = inside(stage, rest);
      mkdirSync(stage.cwd, { recursive: true });
      break;
    case "COPY":
      copy(stage, words, stages);
      break;
    case "RUN": {
      const env = { ...process.env, ...stage.env };
      execFileSync("sh", ["-c", inside(stage, rest)], { cwd: stage.cwd, env, stdio: "inherit" });
      break;
    }
    case "ENV":
      for (const word of words) {
        const [variable, value] = word.split("=");
        stage.env[variable] = inside(stage, value);
      }
      break;
    case "USER":
      stage.user = rest;
      break;
    case "VOLUME":
      stage.volume = inside(stage, rest);
      break;
    case "EXPOSE":
      stage.port = rest;
      break;
    case "HEALTHCHECK":
      stage.healthCheck = rest.split(" CMD ")[1];
      break;
    case "CMD":
      stage.command = JSON.parse(rest);
      break;
    default:
      throw new Error(`Cannot try the instruction ${name}.`);
  }
}

/** Returns the last stage, which is the image. */
export function buildImage(folder: string): Stage {
  const stages = new Map<string, Stage>();
  let stage: Stage;
  for (const line of linesOf("Dockerfile")) {
    const [, name, rest] = /^(\w+) +(.*)/.exec(line);
    if (name !== "FROM") {
      carryOut(stage, name, rest, stages);
      continue;
    }
    const label = rest.split(" AS ")[1] ?? "image";
    const root = join(folder, label);
    const bin = join(root, "usr/local/bin");
    mkdirSync(bin, { recursive: true });
    stage = { root, cwd: root, env: { PATH: `${bin}:${process.env.PATH}` } };
    stages.set(label, stage);
  }
  return stage;
}
