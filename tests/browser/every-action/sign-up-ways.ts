import type { openArena } from "../../features/encounters/arena.ts";
import { announce, plan } from "../../features/events/cast.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import type { Way, Ways } from "./way.ts";

export function signUpWays(
  app: TestApp,
  { admin, hero }: Awaited<ReturnType<typeof openArena>>,
): Ways {
  const on = ({ path }: { path: string }, as: Client, label: string | RegExp): Way => ({
    as,
    at: `${path}/show`,
    press: [label],
  });
  async function signedUp() {
    const [event, entrant] = [await announce(app, admin, { risk: "combat" }), await hero()];
    await event.signUp(entrant).ok();
    return { event, player: entrant.player };
  }
  return {
    "events.plan": async () => ({
      ...on(await plan(app, admin), admin, "Plan"),
      fill: (page) => page.getByLabel("Places").fill("4"),
    }),
    "events.announce": async () => on(await plan(app, admin), admin, "Announce"),
    "events.call_off": async () => on(await announce(app, admin), admin, "Call off"),
    "events.sign_up": async () => on(await announce(app, admin), (await hero()).player, "Sign up"),
    async "events.withdraw"() {
      const { event, player } = await signedUp();
      return on(event, player, /^Withdraw/);
    },
    "events.drop": async () => on((await signedUp()).event, admin, /^Take off the list/),
    "events.open_encounter": async () => on((await signedUp()).event, admin, "Open an encounter"),
  };
}
