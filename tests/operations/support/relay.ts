import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between a server and the tests' PostgreSQL, so that a test can cut the line. */
export async function startRelay(location: string) {
  const { hostname, port } = new URL(location);
  const sockets = new Set<Socket>();
  let isCut = false;
  let fatal: { text: string; isAnswered: boolean } | undefined;
  let hush: { text: string; refuseOthers: boolean } | undefined;
  let swap: [string, string] | undefined;

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
    sockets.clear();
  }

  const relay = createServer({ allowHalfOpen: true }, (near) => {
    if (isCut) return void near.destroy();
    let isSilent = false;
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}).setNoDelay());
    near.on("data", (bytes) => {
      if (hush && bytes.includes(hush.text)) {
        isCut = hush.refuseOthers;
        isSilent = true;
        hush = undefined;
        far.unpipe(near).resume();
      }
      if (isSilent) return;
      if (fatal && bytes.includes(fatal.text)) {
        if (!fatal.isAnswered) return cut();
        far.unpipe(near).once("data", cut).resume();
      }
      far.write(swap ? bytes.toString("latin1").replace(...swap) : bytes, "latin1");
    });
    near.on("end", () => isSilent || near.destroy());
    near.on("close", () => isSilent || far.destroy());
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
    /** The connection that next sends this text carries nothing more, and neither end is told. */
    silenceAt(text: string, { refuseOthers = false } = {}): void {
      hush = { text, refuseOthers };
    },
    /** Whether that text has been sent. */
    isSilenced: () => hush === undefined,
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
