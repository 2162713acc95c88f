import { GAME, reason, STATS } from "../../features/events/cast.ts";
import type { Client, Json } from "../../support/client.ts";
import type { Ways } from "./way.ts";

export function importWays(admin: Client): Ways {
  async function imported(name: string): Promise<Json> {
    const sheet = { name, origin: "human", stats: STATS };
    const characters = [{ owner: `Player of ${name}`, sheet }];
    const made = await admin.post("/imports/characters", { game: GAME, characters }).ok();
    return admin.get(`/characters/${made.character_ids[0]}`).ok();
  }
  return {
    async "imports.undo"() {
      await imported("Undone");
      return { as: admin, at: "/imports", press: ["Undo import"] };
    },
    async "imports.password_links"() {
      await imported("Linked");
      return { as: admin, at: "/imports", press: ["Make password links"] };
    },
    async "imports.update_sheets"() {
      const { id, version } = await imported("Updated");
      return {
        as: admin,
        at: "/sheet-updates",
        async fill(page) {
          await page.getByLabel("Or paste the cells").fill(`Id,Version,agi\n${id},${version},30`);
          await page.getByLabel("Reason").fill(reason);
          await page.getByRole("button", { name: "Preview" }).click();
        },
        send: /^Update sheets$/,
      };
    },
  };
}
