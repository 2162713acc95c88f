export const SUMMARIES = {
  noodles:
    "Over noodles after the harbor job, Mika asks Jun why he flinches at lamps. He changes the subject twice, then pays for both bowls and leaves early.",
  armory:
    "Rust tries to talk its way into the armory. Sable and Noa spend the afternoon hiding everything made of iron, and still lose a filing cabinet.",
  interview:
    "Jun takes a statement from the Echo Devil, which answers only in his own words. By the end he has confessed to more than it has, and tears up the form.",
  rooftop:
    "Sable shows Mika the courier routes across the rooftops. They race to the water tower, and talk about Goro for the first time since the market.",
  cards:
    "A game of cards in the break room goes badly once it turns out that nobody agrees on the rules, and that somebody has been eating the spades.",
  clinic:
    "Noa resets Mika's arm in the depot clinic, while Mika insists that it is fine. They strike a deal: a week of rest, in return for sword lessons.",
  letters:
    "Rust asks Jun for help with a letter and will not say who it is for. Jun works it out from the address, and corrects the spelling without a word.",
  stakeout:
    "A night's watch on the ferry terminal. Nothing comes out of the fog, but the Echo Devil repeats something that none of the three remembers saying.",
  paperwork:
    "Noa and Jun fill in the damage report for the bell tower, and find an hour on the timesheet that both of them signed for and neither can recall.",
  laundry:
    "Rust goes to the laundromat with Noa to learn how people do it. Two machines do not survive, and Noa talks the owner out of calling the hunters.",
};
