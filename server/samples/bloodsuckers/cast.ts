import type { Named } from "../steps/applications.ts";

function skills(best: string, ...others: [string, string, string]): Named[] {
  const kinds = ["smarts", "proficiency", "instinct"];
  return [
    { name: best, kind: "proficiency", bonus: 2 },
    ...others.map((name, index) => ({ name, kind: kinds[index], bonus: 1 })),
  ];
}

function memories(...texts: string[]): { text: string }[] {
  return texts.map((text) => ({ text }));
}

export const MARLOW = {
  name: "Marlow",
  virtue: "Loyalty",
  vice: "Pride",
  traits: { body: 3, mind: 1, charm: 2 },
  skills: skills("Boxing", "Bus routes", "Locks", "Smelling trouble"),
  memories: memories("My father taping my hands", "Chips on the pier", "Losing, and laughing"),
  background: "A doorman who has worked the same club under four owners.",
  private_background: "The third owner is under the dance floor.",
} satisfies Named;

export const JUNIPER = {
  name: "Juniper",
  virtue: "Mercy",
  vice: "Envy",
  traits: { body: 1, mind: 2, charm: 3 },
  skills: skills("Singing", "Gossip", "Forgery", "Reading a room"),
  memories: memories("Sun through a tent", "My daughter's first word", "Burnt toast"),
  background: "She sings at weddings, and leaves before the photographs.",
} satisfies Named;

export const TALLOW = {
  name: "Tallow",
  virtue: "Patience",
  vice: "Curiosity",
  traits: { body: 2, mind: 3, charm: 1 },
  skills: skills("Clockwork", "Old maps", "Climbing", "Keeping still"),
  memories: memories("The smell of the workshop", "A dog named Button", "Snow on my tongue"),
  background: "A sample character for you to play with: make an action roll.",
} satisfies Named;

export const MOTH = {
  name: "Little Moth",
  virtue: "Courage",
  vice: "Greed",
  traits: { body: 2, mind: 1, charm: 3 },
  skills: skills("Picking pockets", "Prices", "Skating", "Finding exits"),
  memories: memories("A stolen peach", "The top deck of the bus", "Being carried to bed"),
} satisfies Named;
