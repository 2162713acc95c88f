import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from "pino";

/** pg's errors also carry the values of the failing row, which may be private. */
function describeError(error: NodeJS.ErrnoException): object {
  return { type: error.name, code: error.code, stack: error.stack };
}

/** JSON lines, on standard error unless told otherwise. */
export function createLog(level: string, stream: DestinationStream = destination(2)): Logger {
  return pino(
    { level, base: null, timestamp: stdTimeFunctions.isoTime, serializers: { err: describeError } },
    stream,
  );
}
