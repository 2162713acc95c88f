import { once } from "node:events";
import { createServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import compression from "compression";
import express, { type Express, type RequestHandler } from "express";
import helmet from "helmet";
import { housekeeping, Problem, type Runtime } from "../runtime/index.ts";
import { answerErrors } from "./errors.ts";
import { apiRouter } from "./router.ts";
import { Streams } from "./streams.ts";

export const DEFAULT_REQUESTS_PER_MINUTE = 6000;

const DRAIN_MS = 10_000;
/** Longer than a proxy keeps an idle connection, or its next request could cross with our closing it. */
const KEEP_ALIVE_MS = 125_000;
/** Room for a URL that asks for a thousand ids. */
const MAX_HEADER_BYTES = 64 * 1024;

export interface ServerOptions {
  host: string;
  port: number;
  /** The built console. */
  consoleDir: string;
  /** How many reverse proxies stand in front. */
  trustProxy?: number;
  requestsPerMinute?: number;
}

export interface RunningServer {
  url: string;
  /** Lets requests in flight finish, and stops the workers. The store stays open. */
  stop(): Promise<void>;
}

function securityHeaders({ publicUrl }: Runtime): RequestHandler {
  const https = publicUrl?.startsWith("https:") ?? false;
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // MUI writes its styles at run time.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:"],
        fontSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    // Browsers complain of these over plain HTTP.
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  });
}

function createApp(runtime: Runtime, streams: Streams, options: ServerOptions): Express {
  const { consoleDir, trustProxy = 0, requestsPerMinute = DEFAULT_REQUESTS_PER_MINUTE } = options;
  return express()
    .disable("etag")
    .set("trust proxy", trustProxy)
    .use(securityHeaders(runtime))
    .use("/api", apiRouter(runtime, streams, requestsPerMinute))
    .use(compression())
    .use("/assets", express.static(join(consoleDir, "assets"), { immutable: true, maxAge: "1y" }))
    .use(express.static(consoleDir))
    .use(({ path }) => {
      const unbuilt = 'The console has not been built. Run "npm run build".';
      throw new Problem(404, path === "/" ? unbuilt : "There is no such page.");
    })
    .use(answerErrors(runtime.log));
}

/**
 * Express sets the prototype of each request and response, which makes V8 slow at every later use of
 * them. These are born with the right one, so that it has nothing to change.
 */
function serverFor(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return createServer(
    {
      IncomingMessage: AppRequest,
      ServerResponse: AppResponse,
      maxHeaderSize: MAX_HEADER_BYTES,
      keepAliveTimeout: KEEP_ALIVE_MS,
    },
    app,
  );
}

async function drain(server: Server, streams: Streams): Promise<void> {
  const closed = once(server.close(), "close");
  // A kept-alive connection falls idle only once its answer has gone.
  const sweep = setInterval(() => {
    streams.closeAll();
    server.closeIdleConnections();
  }, 20);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

async function listen(server: Server, { port, host }: ServerOptions): Promise<void> {
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(
      `Port ${port} is in use. Stop what is using it, or choose another with --port.`,
    );
  });
}

export async function startServer(
  runtime: Runtime,
  options: ServerOptions,
): Promise<RunningServer> {
  const streams = new Streams(runtime);
  const app = createApp(runtime, streams, options);
  const server = serverFor(app);
  await listen(server, options);

  const workers = [housekeeping, ...runtime.features.flatMap((feature) => feature.workers ?? [])];
  const stops = workers.map((start) => start(runtime));
  const { port } = server.address() as AddressInfo;
  // "Every address" is nowhere that a browser can go.
  const reachable = ["0.0.0.0", "::"].includes(options.host) ? "127.0.0.1" : options.host;
  const host = isIPv6(reachable) ? `[${reachable}]` : reachable;
  return {
    url: `http://${host}:${port}`,
    async stop(): Promise<void> {
      await drain(server, streams);
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}
