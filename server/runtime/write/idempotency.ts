import { createHmac } from "node:crypto";
import stringify from "safe-stable-stringify";
import { KEY_USED } from "../api.ts";
import type { Context } from "../context.ts";
import { malformed, Problem } from "../problem.ts";
import { sha256 } from "../secrets.ts";
import { ANONYMOUS } from "../viewer.ts";
import type { Action } from "./action.ts";
import type { ActionRequest, ParsedBody } from "./request.ts";

const MAX_KEY_LENGTH = 255;

export interface Key {
  key_hash: string;
  request_hash: string;
}

/** Enough to answer again. The records themselves are read afresh, through today's filter. */
export interface Receipt {
  ids: (string | number)[];
  extra?: object | undefined;
  hadSecret: boolean;
}

class KeyUsed extends Problem {
  override readonly type = KEY_USED;

  constructor() {
    super(422, "This Idempotency-Key was already used for a different request.");
  }
}

export function keyOf(action: Action, request: ActionRequest, body: ParsedBody): Key | undefined {
  const { idempotencyKey: key, caller } = request;
  if (key === undefined || request.preview || caller.id === ANONYMOUS.id) return undefined;
  if (key === "" || key.length > MAX_KEY_LENGTH) {
    throw malformed(`An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  // A write raises the version, so a caller who has read the record again still means the same one.
  const { version: _version, ...meaning } = body;
  // Keyed by what is not stored, because the body may hold a password.
  const request_hash = createHmac("sha256", key)
    .update(stringify([action.method, action.path, meaning]) ?? "")
    .digest("hex");
  return { key_hash: sha256(`${caller.id} ${key}`), request_hash };
}

export async function findReceipt(context: Context, key?: Key): Promise<Receipt | undefined> {
  if (!key) return undefined;
  const earlier = await context.db
    .selectFrom("idempotency_keys")
    .select(["request_hash", "receipt"])
    .where("key_hash", "=", key.key_hash)
    .executeTakeFirst();
  if (!earlier) return undefined;
  if (earlier.request_hash !== key.request_hash) throw new KeyUsed();
  return JSON.parse(earlier.receipt);
}

export async function saveReceipt(context: Context, key: Key, receipt: Receipt): Promise<void> {
  await context.db
    .insertInto("idempotency_keys")
    .values({ ...key, receipt: JSON.stringify(receipt), created_at: context.now })
    .execute();
}
