// Loaded into a measured process, to print the most memory that it ever held.
import { readFileSync, writeSync } from "node:fs";

/** On Linux, `maxRSS` starts at the size of the parent process. */
function peakKilobytes(): number {
  if (process.platform !== "linux") return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]);
}

process.on("exit", () => writeSync(1, `peak ${peakKilobytes()} kB\n`));
// Windows has no SIGTERM, so the end of the channel stands for it.
process.on("disconnect", () => process.exit()).channel?.unref();
