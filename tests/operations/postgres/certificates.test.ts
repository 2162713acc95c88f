import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { TLSSocket } from "node:tls";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../../server/store/index.ts";
import { scratchDatabase, scratchFolder } from "../support/stores.ts";

/** The tests' PostgreSQL, behind a self-signed certificate for `name`. */
async function selfSigned(name: string) {
  const folder = await scratchFolder();
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=sample";
  const words = [...request.split(" "), "-addext", `subjectAltName=${name}`];
  execFileSync("openssl", words, { cwd: folder, stdio: "ignore" });
  const file = join(folder, "certificate");
  const identity = { key: readFileSync(join(folder, "key")), cert: readFileSync(file) };

  const url = new URL(await scratchDatabase("postgres"));
  const { hostname, port } = url;
  const front = createServer((socket) => {
    // A client first asks whether it may use TLS, and "S" is yes.
    socket.once("data", () => {
      socket.write("S");
      const near = new TLSSocket(socket, { isServer: true, ...identity });
      pipeline(near, connect(Number(port || 5432), hostname), near, () => {});
    });
    socket.on("error", () => {});
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void front.close());
  url.host = `127.0.0.1:${(front.address() as AddressInfo).port}`;

  const open = async (query: string) =>
    (await openStore(url.href + query.replace("FILE", encodeURIComponent(file)))).close();
  return { open, refusal: (query: string) => open(query).then(() => "", String) };
}

test("sslmode=require checks the certificate, and each way out that it names works", async () => {
  const { open, refusal } = await selfSigned("IP:127.0.0.1");
  const message = await refusal("?sslmode=require");
  expect(message).toContain("is not trusted");
  await open(/\?sslmode=\S+FILE/.exec(message)[0]);
  await open(`?${/sslmode=no-\w+/.exec(message)[0]}`);
});

test("a trusted certificate for another name is refused, with a way out that works", async () => {
  const { open, refusal } = await selfSigned("DNS:db.example.org");
  const message = await refusal("?sslmode=verify-full&sslrootcert=FILE");
  expect(message).toContain("is for another name");
  await open(/\?uselibpq\S+FILE/.exec(message)[0]);
});

test("a certificate that is not there is named", async () => {
  const { refusal } = await selfSigned("IP:127.0.0.1");
  expect(await refusal("?sslmode=verify-full&sslrootcert=missing.crt")).toContain(
    "the file missing.crt, which its URL names, cannot be read",
  );
});

test("a server without encryption is refused for sslmode=prefer, with a way out that works", async () => {
  const url = await scratchDatabase("postgres");
  const message = await openStore(`${url}?sslmode=prefer`).then(() => "", String);
  expect(message).toContain("does not offer encryption");
  await (await openStore(url + /\?sslmode=\w+/.exec(message)[0])).close();
});
