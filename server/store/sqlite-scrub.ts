import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

/**
 * `secure_delete` misses the copies that a row leaves when it moves between pages, so only `vacuum`
 * is sure. That would be wasted while a reader keeps the old pages, which the first checkpoint tells.
 */
const SCRUB = `
  const { parentPort, workerData } = require("node:worker_threads");
  const Database = require(workerData.driver);
  const database = new Database(workerData.file, { fileMustExist: true, timeout: 1000 });
  const emptyLog = () => database.pragma("wal_checkpoint(truncate)")[0].busy === 0;
  try {
    database.pragma("synchronous = FULL");
    parentPort.postMessage(emptyLog() && database.exec("vacuum") && emptyLog());
  } catch (error) {
    emptyLog();
    throw new Error(error.message);
  } finally {
    database.close();
  }`;

/** Writes the file afresh and empties its log, in a thread, so that reads go on meanwhile. */
export async function scrubSqlite(file: string): Promise<boolean> {
  const driver = createRequire(import.meta.url).resolve("better-sqlite3");
  const worker = new Worker(SCRUB, { eval: true, workerData: { driver, file } });
  const [[isDone]] = await Promise.all([once(worker, "message"), once(worker, "exit")]);
  return isDone;
}
