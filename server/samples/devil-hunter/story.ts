import type { Story } from "../stage.ts";
import {
  admit,
  decide,
  grant,
  onApplication,
  propose,
  request,
  respec,
} from "../steps/applications.ts";
import { buy, byStaff, move, reverse } from "../steps/characters.ts";
import { addStatBlock, draftEncounter, onEncounter } from "../steps/encounters.ts";
import { amendEvent, draftEvent, payEvent, reverseEvent } from "../steps/events.ts";
import { importVeteran, updateSheet } from "../steps/imports.ts";
import { saveView } from "../steps/roster.ts";
import { adopt } from "../steps/rules.ts";
import { scene } from "../steps/scenes.ts";
import * as cast from "./cast.ts";
import { attackTurn, DROWNED, FOG_DEVIL } from "./fights.ts";
import { nextEventDays } from "./next-event.ts";
import { squadDays } from "./squad.ts";
import { SUMMARIES } from "./summaries.ts";

const mika = cast.MIKA.name;
const jun = cast.JUN.name;
const rust = cast.RUST.name;
const sable = cast.SABLE.name;
const echo = cast.ECHO.name;
const noa = cast.NOA.name;
const goro = cast.GORO.name;

const pay = (dp: number, strife: number): { currencies: Record<string, number> } => ({
  currencies: { dp, strife },
});

const spar = attackTurn("Sparring in the Yard", {
  [mika]: [rust, "unarmed"],
  [rust]: [mika, "unarmed"],
});
const skirmish = attackTurn("Pier Nine", {
  [noa]: [FOG_DEVIL.name, "machete"],
  [sable]: [FOG_DEVIL.name, "machete"],
  [FOG_DEVIL.name]: [sable, "unarmed"],
});

export const story: Story = {
  game: "devil_hunter",
  days: [
    ...squadDays,
    ...nextEventDays,
    [37, adopt("armor"), saveView("Quick on their feet", "stats.agi", 25)],
    [36, ...admit("ash", cast.MIKA), ...admit("birch", cast.JUN), ...admit("fir", cast.GORO)],
    [34, ...admit("cedar", cast.RUST), ...admit("elm", cast.SABLE), ...admit("owner", cast.NOA)],
    [
      32,
      ...grant(mika, "technique", "Falling Leaf", cast.FALLING_LEAF),
      ...grant(rust, "devil_power", "Corrode", cast.CORRODE),
      ...grant(jun, "contract", "Moth Light", cast.MOTH_LIGHT),
    ],
    [
      29,
      payEvent("The Drowned Platform", "Something has stopped the last train on the harbor line.", {
        [mika]: { ...pay(4, 3), reputation: "Held the ticket gate alone for six minutes." },
        [jun]: pay(4, 2),
        [rust]: { ...pay(3, 3), injuries: [{ severity: "minor", location: "arm" }] },
        [goro]: pay(3, 2),
        [noa]: pay(4, 2),
      }),
    ],
    [27, buy(mika, "stat", "tec"), buy(jun, "skill", "stealth"), buy(rust, "stat", "str")],
    [25, scene([mika, jun], "claimed", SUMMARIES.noodles), propose("elm", cast.KING)],
    [
      24,
      decide("deny", cast.KING.name, "A character who cannot be hurt does not fit this game."),
      scene([rust, sable, noa], "claimed", SUMMARIES.armory),
    ],
    [
      20,
      payEvent("Night Market Sweep", "Three stalls are selling meat that is still moving.", {
        [mika]: pay(3, 3),
        [jun]: { ...pay(2, 1), items: ["shotgun"] },
        [sable]: { ...pay(4, 3), reputation: "The stallholders now feed her for free." },
        [goro]: { ...pay(3, 2), injuries: [{ severity: "severe", location: "leg" }] },
        [noa]: pay(3, 3),
      }),
    ],
    [
      19,
      request(goro, "exceptional_request", "A cane", { request: "May Goro's cane hide a blade?" }),
      amendEvent("Night Market Sweep", "Jun stayed for the second half as well.", {
        [jun]: { ...pay(4, 2), items: ["shotgun"] },
      }),
      byStaff(goro, "retire", { reason: "His player asked to retire him after the market." }),
      ...admit("fir", cast.ECHO),
    ],
    [17, ...grant(mika, "breakthrough", "Mika's first", { context: "She went back for Goro." })],
    [15, buy(sable, "skill", "athletics"), buy(mika, "skill", "close_combat")],
    [
      14,
      reverse(sable, "purchase", "Bought by mistake: she meant Mobility."),
      buy(sable, "skill", "mobility"),
      scene([jun, echo], "claimed", SUMMARIES.interview),
    ],
    [
      12,
      payEvent("Training Day", "Drills in the depot yard.", {
        [jun]: pay(2, 0),
        [echo]: pay(2, 0),
      }),
      reverseEvent("Training Day", "Training counts as a scene, and not as an event."),
      byStaff(echo, "adjust", { currency: "dp", amount: 2, reason: "Won the writing contest." }),
    ],
    [
      11,
      respec(
        jun,
        "Jun's respec",
        [{ skill: { target: "athletics" } }],
        "He never learned to keep quiet.",
      ),
      decide("approve", "Jun's respec"),
      byStaff(sable, "correct", {
        corrections: [
          { id: "grant_item", input: { item: "knife" } },
          { id: "add_reputation", input: { note: "Found the stallholders' lost ledger." } },
        ],
        reason: "Both were left out of the Night Market Sweep.",
      }),
    ],
    [
      10,
      scene([sable, mika], "claimed", SUMMARIES.rooftop),
      scene([echo, rust], { notes: "The link opens a dice channel." }, SUMMARIES.cards),
      byStaff(jun, "add_note", { text: "The Moth Devil should collect during the next event." }),
      byStaff(rust, "correct", { correction: "heal_injuries", reason: "Drank a blood pack." }),
    ],
    [
      9,
      ...grant(jun, "technique", "Falling Leaf, copied", cast.FALLING_LEAF),
      onApplication(
        "Falling Leaf, copied",
        "undo_approval",
        { reason: "It is Mika's own." },
        "admin",
      ),
    ],
    [
      8.5,
      draftEncounter({
        name: "Sparring in the Yard",
        description: "Bare hands, by order of the quartermaster.",
        risk: "narrative",
        characters: [mika, rust],
      }),
      onEncounter("Sparring in the Yard", "start"),
      spar,
      spar,
      spar,
      spar,
      onEncounter("Sparring in the Yard", "end"),
    ],
    [8, propose("birch", cast.TOMO), onApplication(cast.TOMO.name, "withdraw")],
    [
      6,
      payEvent("The Bell Tower", "Everyone who hears it ring forgets an hour.", {
        [mika]: { ...pay(4, 2), injuries: [{ severity: "moderate", location: "arm" }] },
        [rust]: pay(4, 2),
        [sable]: pay(3, 2),
        [echo]: { ...pay(4, 2), reputation: "Rang the bell back at itself." },
      }),
      propose("cedar", cast.VERA),
    ],
    [5, decide("request_changes", cast.VERA.name, "Tell us how she met her first Devil.")],
    [4, propose("ash", cast.PIP), scene([jun, sable], "withdrawn", SUMMARIES.cards)],
    [
      3,
      onApplication(cast.VERA.name, "resubmit", {
        response: "Added, and I moved two points from Strength to Will.",
        data: {
          ...cast.VERA,
          stats: { str: 22, agi: 26, tec: 28, dur: 24, end: 25, wil: 25 },
          background: `${cast.VERA.background} Her first Devil came in a coat, left for repair.`,
        },
      }),
      request(sable, "devil_power", "Paper Cut", cast.PAPER_CUT),
      scene([mika, noa], "approved", SUMMARIES.clinic),
    ],
    [
      2,
      propose("elm", cast.KAI),
      decide("request_changes", cast.KAI.name, "Four words are not yet a background."),
      request(rust, "exceptional_request", "More Potency", {
        request: "Rust ate a piece of the Bell Devil. May its Potency rise to 40?",
      }),
      scene([rust, jun], "confirmed", SUMMARIES.letters),
      move(jun, "skill_check", { skill: "investigation" }),
    ],
    [
      1,
      request(sable, "breakthrough", "Sable's first", { context: "She cut the bell rope." }),
      onApplication("Paper Cut", "take", {}, "reviewer"),
      onApplication("Paper Cut", "add_note", { text: "Within budget. Bleeding fits." }, "reviewer"),
      scene([echo, sable, mika], "confirmed", SUMMARIES.stakeout),
      draftEvent("Harbor Fog", "The ferries come back on time, and empty.", {
        [mika]: pay(3, 2),
        [jun]: { ...pay(3, 2), injuries: [{ severity: "minor", location: "leg" }] },
        [rust]: pay(3, 1),
        [sable]: { ...pay(4, 2), reputation: "Brought the last ferry in." },
        [echo]: pay(3, 1),
      }),
    ],
    [
      0.2,
      importVeteran("fir", { name: "Old Tetsu", origin: "human", stats: cast.SABLE.stats }),
      updateSheet("Old Tetsu", { Weapons: "Sword" }, "Left out of the old spreadsheet."),
      addStatBlock(FOG_DEVIL, "It withdraws into the water once it is badly hurt."),
      addStatBlock(DROWNED, "They come in threes, and still wait in line."),
      draftEncounter({
        name: "The Last Ferry",
        description: "Whoever boards may not come back.",
        risk: "lethal",
        characters: [jun],
        npc: DROWNED.name,
      }),
      draftEncounter({
        name: "Pier Nine",
        description: "The fog has come ashore.",
        risk: "combat",
        characters: [noa, sable],
        npc: FOG_DEVIL.name,
      }),
      onEncounter("Pier Nine", "start"),
      skirmish,
      skirmish,
      skirmish,
    ],
    [
      0,
      scene([noa, jun], "claimed", SUMMARIES.paperwork),
      scene([rust, noa], "submitted", SUMMARIES.laundry),
    ],
  ],
};
