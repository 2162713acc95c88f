import compression from "compression";
import { type RequestHandler, Router } from "express";
import { rateLimit } from "express-rate-limit";
import {
  ANONYMOUS,
  type Caller,
  Problem,
  type Runtime,
  requireSignIn,
  requireStorable,
} from "../runtime/index.ts";
import { actionRoute } from "./action-routes.ts";
import { addressOf, originOf } from "./address.ts";
import { recognise, refuseBadToken, refuseForgery } from "./authenticate.ts";
import { bodyParsers } from "./bodies.ts";
import { refusePlainPage } from "./cookies.ts";
import { describeApi } from "./openapi.ts";
import { platformQueries } from "./platform-queries.ts";
import { queryRoute } from "./query-routes.ts";
import { resourceRoutes } from "./resource-routes.ts";
import type { Cookie, Route } from "./route.ts";
import type { Streams } from "./streams.ts";

declare module "express-serve-static-core" {
  interface Locals {
    caller: Caller;
    sessionCookie: Cookie | undefined;
  }
}

const VERBS = { GET: "get", POST: "post", PUT: "put", DELETE: "delete" } as const;

function routesOf(runtime: Runtime, streams: Streams): Route[] {
  const resources = runtime.features.flatMap((feature) => feature.resources ?? []);
  const actions = runtime.features.flatMap((feature) => feature.actions ?? []);
  const queries = runtime.features.flatMap((feature) => feature.queries ?? []);
  const platform = platformQueries(() => describeApi(routes, resources));
  const routes: Route[] = [
    ...resources.flatMap((resource) => resourceRoutes(runtime, resource)),
    ...actions.map((action) => actionRoute(runtime, action)),
    ...[...platform, ...queries].map((query) => queryRoute(runtime, streams, query)),
  ];
  const names = routes.map(({ method, path }) => `${method} ${path}`);
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw new Error(`${twice} is declared twice.`);
  // `/events/template` must be tried before `/events/{id}`.
  return routes.sort((a, b) => Number(a.path.includes("{id}")) - Number(b.path.includes("{id}")));
}

function limitRate(limit: number): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit,
    legacyHeaders: false,
    standardHeaders: true,
    validate: false,
    keyGenerator: (request, { locals: { caller } }) =>
      caller === ANONYMOUS ? addressOf(request) : caller.id,
    handler: (_request, _response, next) =>
      next(new Problem(429, `That is more than ${limit} requests in a minute. Wait a moment.`)),
  });
}

/** Comes before the body is read. The log gets the route's pattern, since a URL may hold private text. */
function admit(runtime: Runtime, route: Route): RequestHandler {
  const { method, path } = route;
  const level = method === "GET" ? "debug" : "info";
  return (request, response, next) => {
    const { caller } = response.locals;
    if (runtime.log.isLevelEnabled(level)) {
      const start = performance.now();
      response.on("finish", () => {
        const ms = Math.round(performance.now() - start);
        runtime.log[level]({ method, path, status: response.statusCode, ms, user: caller.id });
      });
    }
    refuseBadToken(request, caller);
    if (!caller.tokenId) refusePlainPage(request, runtime.publicUrl);
    if (route.rawBody) response.locals.caller = ANONYMOUS;
    if (route.permission !== "public") requireSignIn(response.locals.caller);
    if (!route.rawBody) refuseForgery(request);
    next();
  };
}

function handle(runtime: Runtime, route: Route): RequestHandler {
  return (request, response) => {
    const id = String(request.params.id ?? "");
    requireStorable(id, "The path");
    const { caller, sessionCookie } = response.locals;
    const origin = originOf(runtime, request);
    return route.handle({ request, response, caller, sessionCookie, id, origin });
  };
}

function sectionOf(path: string): string {
  return path.split("/")[1] ?? "";
}

function routerOf(runtime: Runtime, routes: Route[]): Router {
  const router = Router();
  const allowed = new Map<string, string[]>();
  for (const route of routes) {
    const path = route.path.replace("{id}", ":id");
    allowed.set(path, [...(allowed.get(path) ?? []), route.method]);
    router[VERBS[route.method]](
      path,
      admit(runtime, route),
      ...bodyParsers(route),
      ...(route.compressed ? [compression()] : []),
      handle(runtime, route),
    );
  }
  for (const [path, methods] of allowed) {
    router.all(path, (_request, response) => {
      response.set("Allow", methods.join(", "));
      throw new Problem(405, `This route takes only ${methods.join(", ")}.`);
    });
  }
  return router;
}

/** Everything under `/api`, made from the features' declarations. A `requestsPerMinute` of 0 is no limit. */
export function apiRouter(runtime: Runtime, streams: Streams, requestsPerMinute: number): Router {
  const router = Router();
  router.use(async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    Object.assign(response.locals, await recognise(runtime, request));
    next();
  });
  if (requestsPerMinute > 0) router.use(limitRate(requestsPerMinute));

  // Express tries routes one by one, so each request meets only those of its own section.
  const routes = routesOf(runtime, streams);
  const sections = new Map<string, Router>();
  for (const name of new Set(routes.map(({ path }) => sectionOf(path)))) {
    sections.set(
      name,
      routerOf(
        runtime,
        routes.filter(({ path }) => sectionOf(path) === name),
      ),
    );
  }
  router.use((request, response, next) => {
    const section = sections.get(sectionOf(request.path));
    return section ? section(request, response, next) : next();
  });
  router.use(() => {
    throw new Problem(404, "There is no such route. /api/openapi.json lists them all.");
  });
  return router;
}
