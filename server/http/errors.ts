import { STATUS_CODES } from "node:http";
import type { ErrorRequestHandler } from "express";
import type { Logger } from "pino";
import type { ProblemBody } from "../runtime/api.ts";
import { conflict, malformed, Problem } from "../runtime/index.ts";
import { FormatError, isDuplicate, isUnavailable } from "../store/index.ts";

/** What Express and its body parsers throw. */
interface HttpError extends Error {
  status?: number;
  type?: string;
  limit?: number;
}

function problemOf(error: HttpError): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof FormatError) return new Problem(503, error.message);
  if (isUnavailable(error)) {
    return new Problem(
      503,
      "The database is busy, cannot be reached, or its disk is full. Try again shortly, and tell whoever runs the server if it lasts.",
    );
  }
  if (isDuplicate(error)) return conflict("That already exists, or was already done.");
  if (error.type === "entity.parse.failed")
    return malformed(`The body is not a valid JSON object. ${error.message}.`);
  if (error.type === "entity.too.large") {
    return new Problem(
      413,
      `The body is larger than the limit of ${(error.limit ?? 0) / 1024} kB.`,
    );
  }
  if (error.status && error.status >= 400 && error.status < 500) {
    return new Problem(error.status, `The request cannot be read: ${error.message}.`);
  }
  return new Problem(500, "Something went wrong on the server. Its log has the cause.");
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: HttpError, _request, response, _next) => {
    const { type, status, message, errors, links, details } = problemOf(error);
    if (status >= 500) log.error({ err: error }, "A request failed");
    if (response.headersSent) {
      // Half a download must not pass for a whole one.
      response.destroy();
      return;
    }
    const body: ProblemBody = {
      type,
      title: STATUS_CODES[status] ?? "Error",
      status,
      detail: message,
      message,
      errors,
      links,
      ...details,
    };
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    response.status(status).type("application/problem+json").json(body);
  };
}
