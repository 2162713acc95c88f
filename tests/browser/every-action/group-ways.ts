import type { Page } from "playwright-core";
import { runSchedule } from "../../../server/features/schedule/index.ts";
import { act, createSample, reason } from "../../features/characters/fixture.ts";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { choose, pick } from "../support/index.ts";
import type { Ways } from "./way.ts";

const SQUAD = "devil_hunter.squad";

/** The rules must have staff review trades. */
export function groupWays(app: TestApp, admin: Client): Ways {
  let count = 0;
  async function hunter() {
    const player = await app.user("player");
    const { id, name } = await createSample(admin, player, "hunter", {
      name: `Walker ${++count}x`,
    });
    return { id, name, player };
  }
  async function squad() {
    const captain = await hunter();
    const { id } = await admin
      .post("/characters/create_group", {
        game: SQUAD,
        character_id: captain.id,
        sheet: { name: "Walkers" },
      })
      .ok();
    return { id, as: captain.player, at: `/characters/${id}/show?tab=members` };
  }
  async function withMember() {
    const [group, member] = [await squad(), await hunter()];
    await admin.post("/memberships", { group_id: group.id, character_id: member.id, reason }).ok();
    return { ...group, member, menu: `Actions for ${member.name}` };
  }
  async function picking(label: string, as?: Client) {
    const [group, { name, player }] = [await squad(), await hunter()];
    const way = { ...group, press: [label], fill: (page: Page) => pick(page, "Character", name) };
    return { way: { ...way, as: as ?? group.as }, player };
  }
  async function gift(...steps: string[]) {
    const [giver, taker] = [await hunter(), await hunter()];
    const gives = [{ thing: "weapons/machete", amount: 1 }];
    const { id }: Json = await giver.player
      .post("/proposals/trade", { from_id: giver.id, to_id: taker.id, gives })
      .ok();
    for (const step of steps)
      await (step === "accept" ? taker.player : admin).post(`/proposals/${id}/${step}`).ok();
    return { at: `/proposals/${id}/show`, giver: giver.player, taker: taker.player };
  }
  const answering =
    (label: string, by: "giver" | "taker" | "admin", ...steps: string[]) =>
    async () => {
      const made = await gift(...steps);
      return { at: made.at, as: { ...made, admin }[by], press: [label] };
    };
  return {
    // First, so that its squad is the oldest.
    async "schedule_runs.reverse"() {
      app.clock.advance({ weeks: -1 });
      const [since, group] = [app.clock.now().toISOString(), await squad()];
      await act(admin, group, "correct", {
        correction: "correct_standing",
        attention: 2,
        reason,
      }).ok();
      app.clock.advance({ weeks: 1 });
      await runSchedule(app.runtime, { since });
      return { as: admin, at: "/schedule", press: ["Reverse"] };
    },
    async "characters.create_group"() {
      const { name } = await hunter();
      return {
        as: admin,
        at: "/groups",
        press: ["Create a Squad"],
        fill: (page) => pick(page, "Founder", name),
      };
    },
    "memberships.create": async () => (await picking("Add a member", admin)).way,
    "proposals.invite": async () => (await picking("Invite")).way,
    async "proposals.ask_to_join"() {
      const { way, player } = await picking("Ask to join");
      return { ...way, as: player };
    },
    async "memberships.leave"() {
      const { at, member, menu } = await withMember();
      return { at, as: member.player, press: [menu, "Leave"] };
    },
    async "memberships.remove"() {
      const { at, as, menu } = await withMember();
      return { at, as, press: [menu, "Remove"] };
    },
    async "memberships.set_role"() {
      const { at, as, menu } = await withMember();
      return {
        at,
        as,
        press: [menu, "Change role"],
        fill: (page) => choose(page, "Role", "Quartermaster"),
      };
    },
    async "proposals.trade"() {
      const [giver, taker] = [await hunter(), await hunter()];
      async function fill(page: Page): Promise<void> {
        await pick(page, "With whom", taker.name);
        await page.getByLabel("Machete").first().fill("1");
      }
      return {
        as: giver.player,
        at: `/characters/${giver.id}/show`,
        press: ["Give or trade"],
        fill,
      };
    },
    "proposals.accept": answering("Accept", "taker"),
    "proposals.decline": answering("Decline", "taker"),
    "proposals.withdraw": answering("Withdraw", "giver"),
    "proposals.approve": answering("Approve", "admin", "accept"),
    "proposals.deny": answering("Deny", "admin", "accept"),
    "proposals.reverse": answering("Reverse", "admin", "accept", "approve"),
    async "characters.save_roll"() {
      const { id, player } = await hunter();
      async function fill(page: Page): Promise<void> {
        await choose(page, "Skill", "Stealth");
        await page.getByLabel("Keep this roll under a name").fill("Sneak");
      }
      return {
        as: player,
        at: `/characters/${id}/show?tab=moves`,
        press: ["Roll: Roll a skill"],
        fill,
        send: "Save",
      };
    },
    async "saved_rolls.delete"() {
      const made = await hunter();
      await act(made.player, made, "save_roll", {
        name: "Sneak",
        move: "skill_check",
        input: { skill: "stealth" },
      }).ok();
      return {
        as: made.player,
        at: `/characters/${made.id}/show?tab=moves`,
        press: ["Actions for Sneak", "Delete"],
      };
    },
  };
}
