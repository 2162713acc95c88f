import { issueToken } from "../../server/features/users/index.ts";
import { execute, SYSTEM } from "../../server/runtime/index.ts";
import { loadSamples } from "../../server/samples/index.ts";
import type { TestApp } from "./app.ts";
import { Client, type Json } from "./client.ts";

/** Loads the sample community. `as("Sample player Ash")` signs in as one of its users. */
export async function withSamples(app: TestApp) {
  const owner = await app.user("owner", "Sample owner");
  const refusals = await loadSamples(app.runtime, { ...owner.user, role: "owner" });
  const users: Json[] = await owner.list("users").ok();

  async function as(name: string): Promise<Client> {
    const { id } = users.find((user) => user.name === name);
    const { answer } = await execute<Json>(app.runtime, issueToken, {
      caller: SYSTEM,
      id,
      body: { label: "Tests" },
    });
    return new Client(app.url, { authorization: `Bearer ${answer.secret}` }, { id, name });
  }

  return { owner, refusals, as };
}
