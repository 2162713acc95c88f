import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";

/** A POST if it has a body. */
export interface Call {
  path: string;
  body?: object;
}

export interface Target {
  url: string;
  token: string;
}

/** Gives the size of the answer, in bytes. */
export async function send(
  { url, token }: Target,
  { path, body }: Call,
  agent?: Agent,
): Promise<number> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const sent = request(url + path, { method: body ? "POST" : "GET", headers, agent });
  const [response] = (await once(sent.end(JSON.stringify(body)), "response")) as [IncomingMessage];
  if (Number(response.statusCode) >= 300) {
    throw new Error(`${path} answered ${response.statusCode}: ${await text(response)}`);
  }
  let bytes = 0;
  response.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
  });
  await once(response, "end");
  return bytes;
}

/** The milliseconds that the batch took, for each call in it. */
export async function timeCalls(
  target: Target,
  calls: Call[],
  concurrency: number,
): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const queue = calls.values();
  async function work(): Promise<void> {
    for (const call of queue) await send(target, call, agent);
  }
  const start = performance.now();
  await Promise.all(Array.from({ length: concurrency }, work));
  const elapsed = performance.now() - start;
  agent.destroy();
  return elapsed / calls.length;
}
