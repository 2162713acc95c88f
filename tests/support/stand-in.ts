import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll } from "vitest";

/** Stands in for an outside host: it is on this machine, at an address that tests may not use. */
export async function openStandIn() {
  // macOS has only one loopback address, which 0.0.0.0 also leads to.
  const [bound, host] =
    process.platform === "darwin" ? ["127.0.0.1", "0.0.0.0"] : ["127.0.0.2", "127.0.0.2"];
  let count = 0;
  const server = createServer((_request, response) => response.end("{}"));
  server.on("connection", () => {
    count += 1;
  });
  await once(server.listen(0, bound), "listening");
  afterAll(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { host, port, url: `http://${host}:${port}`, connections: () => count };
}
