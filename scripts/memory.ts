import { setFlagsFromString } from "node:v8";

/**
 * V8 sizes its heap by the machine, and a server would hold twice the memory that it needs. It reads
 * these flags anew at each collection, so they work in a running process. Call this before much is loaded.
 */
export function keepMemorySmall(): void {
  setFlagsFromString("--heap-growing-percent=25");
  // Up to Node 22, the space for new objects stops growing by itself, at a quarter of Node 24's.
  if (Number.parseInt(process.versions.node, 10) > 22) {
    setFlagsFromString("--semi-space-growth-factor=1");
  }
}
