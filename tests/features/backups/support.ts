import { expect, vi } from "vitest";
import { hashPassword } from "../../../server/features/users/passwords.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

export const PASSWORD = "an owner's sample password";

const hash = hashPassword(PASSWORD);

/** Straight into the row, because a password link would revoke the user's token. */
export async function givePassword({ store }: TestApp, { id }: Client): Promise<void> {
  const password_hash = await hash;
  await store.write((tx) =>
    tx.updateTable("users").set({ password_hash }).where("id", "=", id).execute(),
  );
}

export async function confirm(app: TestApp, user: Client): Promise<Client> {
  await givePassword(app, user);
  await user.post("/account/confirm", { password: PASSWORD }).ok();
  return user;
}

/** The newest backup, once there is one and it is no longer being made. */
export function finished(owner: Client): Promise<Json> {
  async function newestIfDone(): Promise<Json> {
    const [newest] = await owner.list("backups", { sort: ["id", "DESC"] }).ok();
    return newest?.status !== "running" && newest;
  }
  return vi.waitUntil(newestIfDone, { timeout: 100_000, interval: 200 });
}

export async function backUpNow(owner: Client): Promise<Json> {
  await owner.post("/backups").ok();
  return finished(owner);
}

export async function fileOf({ url, headers }: Client, { id }: Json): Promise<Buffer> {
  const response = await fetch(`${url}/api/backups/${id}/file`, { headers });
  expect(response.status).toBe(200);
  return Buffer.from(await response.arrayBuffer());
}

export async function setupToken(app: TestApp): Promise<string> {
  return (await app.setupLink()).split("/").at(-1) ?? "";
}
