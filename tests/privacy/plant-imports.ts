import { SABLE } from "../../server/samples/devil-hunter/cast.ts";
import type { Cast } from "./cast.ts";

/** An import to undo, whose player waits for a password link. */
export async function plantImport({ staff }: Cast): Promise<void> {
  const sheet = { name: "Imported", origin: "human", stats: SABLE.stats };
  const characters = [{ owner: "Imported player", sheet, balances: { dp: 1 } }];
  await staff.post("/imports/characters", { game: "devil_hunter", characters }).ok();
}
