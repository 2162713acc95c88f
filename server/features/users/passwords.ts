import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import Type, { type TString } from "typebox";

/** One of OWASP's scrypt settings. Each hash names its own, so they can be raised later. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

const scryptAsync = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

export function passwordField(title: string, minLength: number): TString {
  return Type.String({ title, minLength, maxLength: 200, "x-widget": "password" });
}

export function newPassword(title: string): TString {
  return passwordField(title, 10);
}

/** Normalized, since keyboards differ in how they compose an accent. */
function derive(password: string, salt: string, cost: ScryptOptions): Promise<Buffer> {
  return scryptAsync(password.normalize("NFKC"), salt, KEY_BYTES, { ...cost, maxmem: 2 ** 28 });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join("$");
}

/** Takes as long without a hash, so the time does not tell which names exist. */
export async function passwordMatches(password: string, hash: string | null): Promise<boolean> {
  if (hash === null) {
    await derive(password, "", COST);
    return false;
  }
  const [, N, r, p, salt = "", key = ""] = hash.split("$");
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, "hex"));
}
