import { applyForCharacter, decide } from "../../features/applications/forms.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import { MENU, type Ways } from "./way.ts";

export async function commentWays(app: TestApp, owner: Client): Promise<Ways> {
  const reviewer = await app.user("reviewer");

  async function denied() {
    const player = await app.user("player");
    const application = await applyForCharacter(player).ok();
    await decide(reviewer, application, "deny", { notes: "Sample notes" }).ok();
    const about = { resource: "applications", record_id: application.id };
    return { player, about, at: `/applications/${application.id}/show` };
  }
  async function commented() {
    const { player, about, at } = await denied();
    const { id } = await player.post("/comments", { ...about, text: "Sample comment" }).ok();
    return { player, id, at };
  }
  async function appealed(label: string, by?: Client) {
    const { player, about, at } = await denied();
    await player.post("/appeals", { ...about, grounds: "Sample grounds" }).ok();
    return { as: by ?? player, at, press: [label] };
  }
  return {
    async "comments.create"() {
      const { player, at } = await denied();
      return { as: player, at, press: ["Comment"] };
    },
    async "comments.take_back"() {
      const { player, at } = await commented();
      return { as: player, at, press: [MENU, "Take back"] };
    },
    "comments.remove": async () => ({ ...(await commented()), as: owner, press: [MENU, "Remove"] }),
    async "comments.restore"() {
      const { id, at } = await commented();
      await owner.post(`/comments/${id}/remove`, { reason: "Sample reason" }).ok();
      return { as: owner, at, press: [MENU, "Restore"] };
    },
    async "appeals.create"() {
      const { player, at } = await denied();
      return { as: player, at, press: ["Appeal"] };
    },
    "appeals.withdraw": () => appealed("Withdraw the appeal"),
    "appeals.uphold": () => appealed("Uphold the ruling", owner),
    "appeals.overturn": () => appealed("Overturn the ruling", owner),
  };
}
