// Written by rulewarden generate as bloodsuckers/constants.ts. Change the YAML, not this file.

export const GAME = { id: "bloodsuckers", label: "Bloodsuckers", time_zone: "UTC" } as const;

export const SETTINGS = {
  max_psyche: { id: "max_psyche", label: "Highest Psyche", value: 10 },
  starting_psyche: { id: "starting_psyche", label: "Starting Psyche", house: ["value"], value: 5 },
  max_hunger: { id: "max_hunger", label: "Hunger that incapacitates", house: ["value"], value: 5 },
  starting_hunger: { id: "starting_hunger", label: "Starting Hunger", house: ["value"], value: 1 },
  max_wounds: { id: "max_wounds", label: "Wounds that incapacitate", house: ["value"], value: 4 },
  waking_steps: { id: "waking_steps", label: "Steps below the maximum on waking", house: ["value"], value: 1 },
  burn_face: { id: "burn_face", label: "Face that Burns", value: 6 },
  virtue_psyche: { id: "virtue_psyche", label: "Psyche from a Virtue", value: 1 },
  vice_psyche: { id: "vice_psyche", label: "Psyche from a Vice", value: 2 },
  fall_psyche: { id: "fall_psyche", label: "Psyche lost on a Full Hit while incapacitated", value: 1 },
  lie_psyche: { id: "lie_psyche", label: "Psyche for a Comforting Lie", value: 2 },
  night_hunger: { id: "night_hunger", label: "Hunger gained when the Night ends", value: 1 },
  power_hunger: { id: "power_hunger", label: "Hunger for calling on a power", house: ["value"], value: 1 },
  power_bonus: { id: "power_bonus", label: "Bonus from an active power", house: ["value"], value: 2 },
  max_suspicion: { id: "max_suspicion", label: "Suspicion at which a pack is hunted", house: ["value"], value: 6 },
  hunted_hunger: { id: "hunted_hunger", label: "More Hunger each Night for a hunted pack", house: ["value"], value: 1 },
} as const;
export type SettingsId = keyof typeof SETTINGS;

export const CURRENCIES = {
} as const;
export type CurrenciesId = keyof typeof CURRENCIES;

export const TRAITS = {
  body: { id: "body", label: "Body", description: "Force, speed and endurance.", house: ["label"] },
  mind: { id: "mind", label: "Mind", description: "Wits, learning and attention.", house: ["label"] },
  charm: { id: "charm", label: "Charm", description: "Presence, guile and warmth.", house: ["label"] },
} as const;
export type TraitsId = keyof typeof TRAITS;

export const SKILL_KINDS = {
  smarts: { id: "smarts", label: "Smarts", description: "Something you know.", house: ["description"] },
  proficiency: { id: "proficiency", label: "Proficiency", description: "Something you have practised.", house: ["description"] },
  instinct: { id: "instinct", label: "Instinct", description: "Something the predator in you just does.", house: ["description"] },
} as const;
export type SkillKindsId = keyof typeof SKILL_KINDS;

export const SPREADS = {
  traits: { id: "traits", label: "Traits", ratings: [3, 2, 1], house: ["ratings"] },
  skills: { id: "skills", label: "Skills", ratings: [2, 1, 1, 1], house: ["ratings"] },
} as const;
export type SpreadsId = keyof typeof SPREADS;

export const TEMPERS = {
  hottest: { id: "hottest", label: "Wholly Hot", to: 0, bonus: 2, helps: ["instinct"] },
  hot: { id: "hot", label: "Hot", from: 1, to: 4, bonus: 1, helps: ["instinct"], house: ["bonus"] },
  even: { id: "even", label: "Neither Hot nor Cold", from: 5, to: 5, bonus: 0, helps: [] },
  cold: { id: "cold", label: "Cold", from: 6, to: 9, bonus: 1, helps: ["smarts", "proficiency"], house: ["bonus"] },
  coldest: { id: "coldest", label: "Wholly Cold", from: 10, bonus: 2, helps: ["smarts", "proficiency"] },
} as const;
export type TempersId = keyof typeof TEMPERS;

export const DEGREES = {
  failure: { id: "failure", label: "Failure", to: 0, clot: true, description: "You are stopped, and things get worse." },
  weak_hit: { id: "weak_hit", label: "Weak Hit", from: 1, to: 1, hit: true, clot: true, description: "You manage it, with a complication." },
  full_hit: { id: "full_hit", label: "Full Hit", from: 2, to: 2, hit: true, full: true, description: "You manage it cleanly." },
  advantage: { id: "advantage", label: "Advantage", from: 3, hit: true, full: true, advantage: true, description: "You manage it cleanly, and the whole pack gains an edge." },
} as const;
export type DegreesId = keyof typeof DEGREES;

export const MEMORY_STATES = {
  intact: { id: "intact", label: "Intact", fades_to: "faded", usable: true },
  faded: { id: "faded", label: "Faded", fades_to: "shattered", usable: true, house: ["usable"] },
  shattered: { id: "shattered", label: "Shattered" },
} as const;
export type MemoryStatesId = keyof typeof MEMORY_STATES;

export const DOWNTIME_OPTIONS = {
  feed: { id: "feed", label: "Feed", hunger: -2, house: ["hunger"] },
  mend: { id: "mend", label: "Mend", hunger: 1, wounds: -1, house: ["hunger", "wounds"] },
  virtue: { id: "virtue", label: "Follow your Virtue", house: ["label"] },
  vice: { id: "vice", label: "Give in to your Vice", house: ["label"] },
} as const;
export type DowntimeOptionsId = keyof typeof DOWNTIME_OPTIONS;

export const RISKS = {
  ordinary: { id: "ordinary", label: "Ordinary", injuries: true, staff_only: true, description: "The Referee opens each Scene, since its end brings Downtime.", house: ["staff_only"] },
} as const;
export type RisksId = keyof typeof RISKS;
