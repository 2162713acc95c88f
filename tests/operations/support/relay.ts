import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between a server and the tests' PostgreSQL, so that a test can cut the line. */
export async function startRelay(location: string) {
  const { hostname, port } = new URL(location);
  const sockets = new Set<Socket>();
  let isCut = false;
  let fatal: { text: string; isAnswered: boolean } | undefined;
  let swap: [string, string] | undefined;

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}).setNoDelay());
    near.on("data", (bytes) => {
      if (fatal && bytes.includes(fatal.text)) {
        if (!fatal.isAnswered) return cut();
        far.unpipe(near).once("data", cut).resume();
      }
      far.write(swap ? bytes.toString("latin1").replace(...swap) : bytes, "latin1");
    });
    near.on("close", () => far.destroy());
    far.pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    cut();
    relay.close();
  });

  const url = new URL(location);
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;
  return {
    location: url.href,
    /** Cuts every connection when a statement with this text is sent, until `mend`. */
    cutAt(text: string): void {
      fatal = { text, isAnswered: false };
    },
    /** The same, but the statement is carried out, and only its answer is lost. */
    cutAfter(text: string): void {
      fatal = { text, isAnswered: true };
    },
    /** Makes a timeout, such as `'30s'`, one that a test can wait for. A message keeps its length. */
    shorten(timeout: string): void {
      swap = [timeout, "'1s'".padEnd(timeout.length)];
    },
    mend(): void {
      isCut = false;
      fatal = undefined;
    },
  };
}
