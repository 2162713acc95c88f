import { type DestinationStream, type Logger, pino, stdTimeFunctions } from "pino";

/** pg's errors also carry the values of the failing row, which may be private. */
function describeError(error: NodeJS.ErrnoException): object {
  return { type: error.name, code: error.code, stack: error.stack };
}

/** JSON lines. pino's own destination would hang the process once the log's disk is full. */
export function createLog(level: string, stream: DestinationStream = process.stderr): Logger {
  return pino(
    { level, base: null, timestamp: stdTimeFunctions.isoTime, serializers: { err: describeError } },
    stream,
  );
}
