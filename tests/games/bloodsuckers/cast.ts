export const MARROW = {
  name: "Sample Marrow",
  virtue: "Loyalty",
  vice: "Gossip",
  traits: { body: 1, mind: 3, charm: 2 },
  skills: [2, 1, 1, 1].map((bonus, index) => ({ name: `Knack ${index}`, kind: "smarts", bonus })),
  memories: [{ text: "Rain on a tin roof" }, { text: "Bread" }, { text: "A song" }],
};
