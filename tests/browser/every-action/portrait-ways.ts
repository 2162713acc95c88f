import { act, createSample } from "../../features/characters/fixture.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import { IMAGE } from "../../support/pictures.ts";
import type { Way, Ways } from "./way.ts";

export function portraitWays(app: TestApp, admin: Client): Ways {
  async function withTwo(label: string): Promise<Way> {
    const player = await app.user("player");
    const character = await createSample(admin, player, "hunter");
    await act(player, character, "add_portrait", { image: IMAGE }).ok();
    await act(player, character, "add_portrait", { image: IMAGE }).ok();
    return { as: player, at: `/characters/${character.id}/show`, press: ["Portrait", label] };
  }
  return {
    "portraits.use": () => withTwo("Use"),
    "portraits.take_down": () => withTwo("Take down"),
    "portraits.delete": () => withTwo("Delete"),
  };
}
