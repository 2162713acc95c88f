// Loaded before every test, and into every Node process that a test starts. It refuses any connection
// except to this machine and to the tests' PostgreSQL, before a name is even looked up.
// It is CommonJS, since the built server loads it too, and only `--require` reaches every thread.
const childProcess = require("node:child_process");
const { syncBuiltinESMExports } = require("node:module");
const { Socket } = require("node:net");

const PRELOAD = `--require ${JSON.stringify(__filename)}`;
const database = URL.parse(process.env.RULEWARDEN_TEST_POSTGRES ?? "");
const ALLOWED = ["localhost", "127.0.0.1", "::1", database?.hostname];

// A proxy on this machine would be a way out.
for (const name of Object.keys(process.env)) {
  if (/^(https?|all)_proxy$/i.test(name)) delete process.env[name];
}

/** `net.connect` passes its arguments on as one list. A pipe has no host. */
function hostOf(args) {
  const [first, second] = args.flat();
  if (typeof first === "object") return (!first.path && first.host) || "localhost";
  return typeof second === "string" ? second : "localhost";
}

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const host = hostOf(args);
  if (ALLOWED.includes(host)) return connect.apply(this, args);
  this.connecting = true;
  process.nextTick(() => this.destroy(new Error(`Tests may not connect to ${host}.`)));
  return this;
};

function preloading(options = "") {
  return options.includes(PRELOAD) ? options : `${options} ${PRELOAD}`.trim();
}

process.env.NODE_OPTIONS = preloading(process.env.NODE_OPTIONS);

// A child that is given an environment of its own must not lose the guard.
const { spawn } = childProcess.ChildProcess.prototype;
childProcess.ChildProcess.prototype.spawn = function (options) {
  const prefix = "NODE_OPTIONS=";
  const given = options.envPairs.find((pair) => pair.startsWith(prefix));
  const others = options.envPairs.filter((pair) => pair !== given);
  const envPairs = [...others, prefix + preloading(given?.slice(prefix.length))];
  return spawn.call(this, { ...options, envPairs });
};

function guarded(arg) {
  if (!arg?.env) return arg;
  return { ...arg, env: { ...arg.env, NODE_OPTIONS: preloading(arg.env.NODE_OPTIONS) } };
}

for (const name of ["spawnSync", "execFileSync", "execSync"]) {
  const run = childProcess[name];
  childProcess[name] = (...args) => run(...args.map(guarded));
}
syncBuiltinESMExports();
