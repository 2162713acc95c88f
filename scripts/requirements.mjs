// What an install needs, said in plain words before npm fails on it with pages of its own.
import { spawnSync } from "node:child_process";

const GET_NODE = "Install Node 24 (LTS) from https://nodejs.org, and run this again.";

const [major, minor] = process.versions.node.split(".").map(Number);

export const INSTALL_FAILED = `The packages could not be installed. If the lines above mention "gyp", the SQLite driver could not be
downloaded for this computer, nor compiled on it. "Node" in docs/deployment.md says what to do.`;

function runs(program) {
  return spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0;
}

/** Those that node-gyp would look for. On Windows it searches Visual Studio's own records. */
function missingTools() {
  if (process.platform === "win32") return [];
  const { PYTHON, MAKE, CXX } = process.env;
  const tools = [
    { name: "Python 3", isThere: PYTHON || runs("python3") || runs("python") },
    { name: "make", isThere: MAKE || runs("make") },
    { name: "a C++ compiler", isThere: CXX || runs("g++") || runs("c++") },
  ];
  return tools.filter(({ isThere }) => !isThere).map(({ name }) => name);
}

function refuse(...lines) {
  console.error(lines.join("\n"));
  process.exit(1);
}

export function requireNode() {
  // On those between, npm leaves out the bundler's binary without a word, and the build fails.
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  refuse(`Rulewarden cannot run on Node ${process.versions.node}.`, GET_NODE);
}

/** better-sqlite3 comes ready-made for Node 22 and later. */
export function requireCompiler() {
  if (major >= 22) return;
  const why = `On Node ${major} the SQLite driver must be compiled`;
  const missing = missingTools();
  if (missing.length > 0) {
    refuse(
      `${why}, and this computer lacks ${new Intl.ListFormat("en").format(missing)}.`,
      `${GET_NODE} It needs no compiler.`,
    );
  }
  console.error(`${why}, which needs Python and a C++ compiler. Node 24 (LTS) needs neither.`);
}
