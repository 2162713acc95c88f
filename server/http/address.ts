import { isIP } from "node:net";
import type { Request } from "express";
import { ipKeyGenerator } from "express-rate-limit";
import type { Runtime } from "../runtime/index.ts";

/** Some proxies write `address:port` or `[address]:port`, and a client can vary its port at will. */
function withoutPort(text: string): string {
  if (isIP(text)) return text;
  return text.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
}

/** Where this caller reaches the server. */
export function originOf({ publicUrl }: Runtime, request: Request): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}

/** What every limit by address counts. For IPv6, the subnet. */
export function addressOf({ ip = "", socket }: Request): string {
  const address = withoutPort(ip);
  // A proxy may give a made-up name for each request, such as `_a1b2`.
  return ipKeyGenerator(isIP(address) ? address : (socket.remoteAddress ?? ""));
}
