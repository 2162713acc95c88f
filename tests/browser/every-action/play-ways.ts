import type { Page } from "playwright-core";
import { OGRE, openArena, QUICK, reason, SLOW } from "../../features/encounters/arena.ts";
import { castOf, GAME, gets } from "../../features/events/cast.ts";
import { SUMMARY, setStage } from "../../features/scenes/stage.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import { choose } from "../support/index.ts";
import { fillStats } from "./character-ways.ts";
import { signUpWays } from "./sign-up-ways.ts";
import type { Way, Ways } from "./way.ts";

const rename = (page: Page) =>
  page.getByRole("dialog").getByRole("textbox", { name: "Name" }).first().fill("Renamed");

export async function sceneWays(app: TestApp): Promise<Ways> {
  const { reviewer, part, submit, confirmed, approved } = await setStage(app);
  const [aki, bo, cy] = [await part("Scene Aki"), await part("Scene Bo"), await part("Scene Cy")];
  const on = ({ id }: { id: string }, as: Client, label: string): Way => ({
    as,
    at: `/scenes/${id}/show`,
    press: [label],
  });
  async function inQueue(label: RegExp): Promise<Way> {
    await confirmed([aki, bo]);
    return { as: reviewer, at: "/scenes/review", press: [/^Select/, label] };
  }
  return {
    "scenes.approve_many": () => inQueue(/^Approve \d/),
    "scenes.reject_many": () => inQueue(/^Reject \d/),
    "scenes.create": () => ({
      as: aki.player,
      at: "/scenes",
      press: ["Submit a scene"],
      async fill(page) {
        await page.getByRole("combobox", { name: "Characters" }).fill("Scene");
        for (const name of ["Scene Aki", "Scene Bo"]) {
          await page.getByRole("combobox", { name: "Characters" }).fill(name);
          await page.getByRole("option", { name }).click();
        }
        await page.keyboard.press("Tab");
        await page.getByLabel("Discord link").fill("https://discord.com/channels/11/22/33");
        const yesterday = new Date(app.clock.now().getTime() - 86_400_000);
        await page.getByLabel("Played at").fill(yesterday.toISOString().slice(0, 16));
        await page.getByRole("textbox", { name: "Summary" }).fill(SUMMARY);
      },
    }),
    "scenes.confirm": async () => on(await submit([aki, bo]).ok(), bo.player, "Confirm"),
    "scenes.withdraw": async () => on(await submit([aki, bo]).ok(), aki.player, "Withdraw"),
    "scenes.drop": async () => on(await submit([aki, bo, cy]).ok(), reviewer, "Drop"),
    "scenes.approve": async () => on(await confirmed([aki, bo]), reviewer, "Approve"),
    "scenes.reject": async () => on(await confirmed([aki, bo]), reviewer, "Reject"),
    "scenes.claim": async () => on(await approved([aki, bo]), aki.player, "Claim"),
  };
}

export async function eventWays(app: TestApp): Promise<Ways> {
  const { admin, hunter, draft, paid } = await castOf(app);
  const rows = [gets(await hunter("Event Aki"), 2)];
  const on = async (made: typeof draft, ...press: string[]): Promise<Way> => ({
    as: admin,
    at: `${(await made(rows)).path}/show`,
    press,
  });
  const type = (page: Page) => page.getByLabel("DP for Event Aki", { exact: true }).fill("3");
  return {
    "events.create": () => ({ as: admin, at: "/events", press: ["New event"] }),
    "events.update": async () => ({ ...(await on(draft, "Edit")), fill: rename }),
    "events.delete": () => on(draft, "Delete draft"),
    "events.set_outcomes": async () => ({ ...(await on(draft)), fill: type, send: /^Save/ }),
    "events.import": async () => ({
      ...(await on(draft, "Import")),
      async fill(page) {
        await page.getByLabel("Or paste the cells").fill("Character,DP\nEvent Aki,4");
        await page.getByRole("button", { name: "Check" }).click();
      },
      send: "Add to the grid",
    }),
    "events.apply": async () => ({
      ...(await on(draft, "Preview and pay")),
      send: "Pay 1 character",
    }),
    "events.amend": async () => ({
      ...(await on(paid, "Amend payouts")),
      async fill(page) {
        await type(page);
        await page.getByRole("button", { name: "Preview amendment" }).click();
        await page.getByLabel("Reason").fill(reason);
      },
    }),
    "events.reverse": () => on(paid, "Reverse event"),
    "event_outcomes.reverse": () => on(paid, "Reverse: Event Aki"),
  };
}

export async function encounterWays(app: TestApp): Promise<Ways> {
  const arena = await openArena(app);
  const { admin, manager, hero, started } = arena;
  const block = (name: string) =>
    manager.post("/bestiary", { game: GAME, sheet: { ...OGRE, name } }).ok();
  const pageOf = ({ id }: { id: string }) => `/encounters/${id}/show`;

  async function drafted(risk = "combat") {
    const { id } = await manager.post("/encounters", { game: GAME, name: "A draft", risk }).ok();
    const heroes = [await hero(QUICK), await hero(SLOW)] as const;
    for (const { id: character_id, player } of heroes) {
      await player.post(`/encounters/${id}/join`, { character_id }).ok();
    }
    return { id, first: heroes[0], as: manager, at: pageOf({ id }) };
  }
  async function running() {
    const [first, second] = [await hero(QUICK), await hero(SLOW)];
    const bout = await started("combat", [first, second]);
    return { bout, first, as: manager, at: pageOf(bout) };
  }
  async function byPlayer(made: typeof drafted | typeof running, ...press: string[]): Promise<Way> {
    const { first, at } = await made();
    return { as: first.player, at, press: press.map((name) => name.replace("{name}", first.name)) };
  }
  const byManager = async (
    made: typeof drafted | typeof running,
    ...press: (string | RegExp)[]
  ) => ({
    ...(await made()),
    press,
  });
  const onBlock = async (label: string): Promise<Way> => ({
    as: manager,
    at: `/bestiary/${(await block(`For ${label}`)).id}/show`,
    press: [label],
  });
  return {
    ...signUpWays(app, arena),
    "bestiary.create": () => ({
      as: manager,
      at: "/bestiary",
      press: ["Add to the bestiary"],
      fill: fillStats,
    }),
    "bestiary.update": async () => ({ ...(await onBlock("Edit")), fill: rename }),
    "bestiary.delete": () => onBlock("Delete"),
    "encounters.create": () => ({
      as: manager,
      at: "/encounters",
      press: ["New encounter"],
      fill: (page) => choose(page, "Risk", "Combat"),
    }),
    "encounters.join": async () => ({
      ...(await drafted()),
      as: (await hero(SLOW)).player,
      press: ["Join"],
    }),
    "encounters.acknowledge": () => byPlayer(() => drafted("lethal"), "Acknowledge the risk"),
    "encounters.consent": async () => ({
      ...(await byPlayer(() => drafted("narrative"), "Actions for {name}", "Lasting harm")),
      fill: (page) => page.getByLabel("Let injuries last").check(),
    }),
    "encounters.withdraw": () => byPlayer(drafted, "Actions for {name}", "Withdraw"),
    "encounters.start": () => byManager(drafted, "Start"),
    "encounters.update": async () => ({
      ...(await byManager(drafted, "More actions", "Edit")),
      fill: rename,
    }),
    "encounters.set_risk": async () => ({
      ...(await byManager(drafted, "More actions", "Change the risk")),
      fill: (page) => choose(page, "Risk", "Lethal"),
    }),
    "encounters.cancel": () => byManager(drafted, "More actions", "Cancel the draft"),
    "encounters.delete": () => byManager(drafted, "More actions", "Delete"),
    async "encounters.add_npcs"() {
      await block("A ghoul");
      const fill = (page: Page) => choose(page, "Stat block", "A ghoul");
      return { ...(await byManager(drafted, "Add NPCs")), fill };
    },
    "encounters.act": () => byPlayer(running, "Weapon attack Major"),
    "encounters.advance": async () => ({ ...(await byPlayer(running)), send: "End turn" }),
    "encounters.narrate": () => byManager(running, "Narrate"),
    "encounters.set_time_limit": async () => ({
      ...(await byManager(running, "Set a time limit")),
      fill: (page) => page.getByLabel("Minutes").fill("30"),
    }),
    async "encounters.invite"() {
      await hero(SLOW, undefined, "Sample guest");
      async function fill(page: Page): Promise<void> {
        await page.getByRole("combobox", { name: "Character" }).fill("Sample guest");
        await page.getByRole("option", { name: "Sample guest" }).click();
      }
      return { ...(await byManager(drafted, "Invite a character")), fill };
    },
    "encounters.end": () => byManager(running, "End the encounter"),
    "encounters.place": async () => ({
      ...(await byManager(drafted, /^Actions for/, "Change its placement")),
      fill: (page) => choose(page, "Range band", "Medium"),
    }),
    "encounters.remove_actor": () => byManager(running, /^Actions for/, "Remove"),
    async "encounters.admit"() {
      const made = await byManager(running, "Admit");
      const late = await hero(SLOW);
      await late.player.post(`/encounters/${made.bout.id}/join`, { character_id: late.id }).ok();
      return made;
    },
    async "encounters.void"() {
      const made = await byManager(running, "Void the latest action");
      await made.bout.wound(made.first, "minor");
      return made;
    },
    async "encounters.undo_write_back"() {
      const made = await byManager(running, "More actions", "Undo the write-back");
      await made.bout.wound(made.first, "minor");
      await made.bout.do(manager, "end").ok();
      return { ...made, as: admin };
    },
  };
}
