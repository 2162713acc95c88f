import { hash as digest, randomBytes } from "node:crypto";

export function sha256(text: string): string {
  return digest("sha256", text);
}

/** For a session, token or link. Only the hash is stored; 256 random bits need no slow one. */
export function newSecret(prefix = ""): { secret: string; hash: string } {
  const secret = prefix + randomBytes(32).toString("base64url");
  return { secret, hash: sha256(secret) };
}
