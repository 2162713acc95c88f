// Written by rulewarden generate as vampire_v5/constants.ts. Change the YAML, not this file.

export const GAME = { id: "vampire_v5", label: "Vampire V5", time_zone: "UTC" } as const;

export const SETTINGS = {
  max_dots: { id: "max_dots", label: "Most dots in one trait", description: "To go higher, also raise the number of dots that sheet.yaml draws.", common: ["value"], value: 5 },
  max_hunger: { id: "max_hunger", label: "Highest Hunger", value: 5 },
  max_humanity: { id: "max_humanity", label: "Highest Humanity", common: ["value"], value: 10 },
  max_blood_potency: { id: "max_blood_potency", label: "Highest Blood Potency", common: ["value"], value: 10 },
  base_health: { id: "base_health", label: "Health before Stamina", common: ["value"], value: 3 },
  advantage_dots: { id: "advantage_dots", label: "Starting dots of Advantages", common: ["value"], value: 7 },
  flaw_dots: { id: "flaw_dots", label: "Starting dots of Flaws", common: ["value"], value: 2 },
  starting_humanity: { id: "starting_humanity", label: "Starting Humanity", common: ["value"], value: 7 },
  starting_hunger: { id: "starting_hunger", label: "Starting Hunger", common: ["value"], value: 1 },
  starting_specialties: { id: "starting_specialties", label: "Starting Specialties of any Skill", common: ["value"], value: 1 },
  lowest_generation: { id: "lowest_generation", label: "Lowest generation of a new character", house: ["value"], value: 12 },
  thin_generation: { id: "thin_generation", label: "Generation from which the Blood is thin", house: ["value"], value: 14 },
  coterie_dots: { id: "coterie_dots", label: "Most starting dots of a coterie's Advantages", house: ["value"], value: 3 },
  success_face: { id: "success_face", label: "Lowest face that succeeds", value: 6 },
  critical_face: { id: "critical_face", label: "Face that pairs into a critical", value: 10 },
  bestial_face: { id: "bestial_face", label: "Hunger face that makes a loss bestial", value: 1 },
  pair_bonus: { id: "pair_bonus", label: "Extra successes for each critical pair", value: 2 },
  min_pool: { id: "min_pool", label: "Smallest pool", common: ["value"], value: 1 },
  specialty_dice: { id: "specialty_dice", label: "Dice from a Specialty", common: ["value"], value: 1 },
  impaired_dice: { id: "impaired_dice", label: "Dice lost when Impaired", value: 2 },
  automatic_win_ratio: { id: "automatic_win_ratio", label: "Pool for each point of Difficulty that allows an automatic win", value: 2 },
  willpower_cost: { id: "willpower_cost", label: "Willpower for a re-roll or a turn of control", value: 1 },
  reroll_dice: { id: "reroll_dice", label: "Most dice in a Willpower re-roll", value: 3 },
  rouse_hunger: { id: "rouse_hunger", label: "Hunger from a failed Rouse check", value: 1 },
  frenzy_difficulty: { id: "frenzy_difficulty", label: "Difficulty of a frenzy test", common: ["value"], value: 4 },
  humanity_per_frenzy_die: { id: "humanity_per_frenzy_die", label: "Humanity for each frenzy die", common: ["value"], value: 3 },
  aggravated_rouses: { id: "aggravated_rouses", label: "Rouse checks to mend one Aggravated box", common: ["value"], value: 3 },
  conflict_turns: { id: "conflict_turns", label: "Turns before the Storyteller is invited to end a conflict", value: 3 },
  fast_chronicle: { id: "fast_chronicle", label: "Fast chronicle", value: false },
  session_xp: { id: "session_xp", label: "XP for a game session", value: 1 },
  fast_session_xp: { id: "fast_session_xp", label: "XP for a game session in a fast chronicle", value: 2 },
  story_xp: { id: "story_xp", label: "Extra XP at the end of a story", value: 1 },
} as const;
export type SettingsId = keyof typeof SETTINGS;

export const CURRENCIES = {
  xp: { id: "xp", label: "XP", description: "Paid for each game session, with a little more when a story ends.", house: ["visibility"], suggested: "if(settings.fast_chronicle, settings.fast_session_xp, settings.session_xp)", visibility: "owner_and_staff" },
} as const;
export type CurrenciesId = keyof typeof CURRENCIES;

export const TRACKS = {
  health: { id: "health", label: "Health", description: "Wholly Aggravated, it means torpor for a vampire and coma or death for a mortal." },
  willpower: { id: "willpower", label: "Willpower", description: "Wholly Aggravated, it takes a character out of the conflict." },
} as const;
export type TracksId = keyof typeof TRACKS;

export const GROUPS = {
  physical: { id: "physical", label: "Physical", impaired_by: "health", common: ["impaired_by"] },
  social: { id: "social", label: "Social", impaired_by: "willpower", common: ["impaired_by"] },
  mental: { id: "mental", label: "Mental", impaired_by: "willpower", common: ["impaired_by"] },
} as const;
export type GroupsId = keyof typeof GROUPS;

export const ATTRIBUTES = {
  strength: { id: "strength", label: "Strength", group: "physical", common: ["label", "group"] },
  dexterity: { id: "dexterity", label: "Dexterity", group: "physical", common: ["label", "group"] },
  stamina: { id: "stamina", label: "Stamina", group: "physical", common: ["label", "group"] },
  charisma: { id: "charisma", label: "Charisma", group: "social", common: ["label", "group"] },
  manipulation: { id: "manipulation", label: "Manipulation", group: "social", common: ["label", "group"] },
  composure: { id: "composure", label: "Composure", group: "social", common: ["label", "group"] },
  intelligence: { id: "intelligence", label: "Intelligence", group: "mental", common: ["label", "group"] },
  wits: { id: "wits", label: "Wits", group: "mental", common: ["label", "group"] },
  resolve: { id: "resolve", label: "Resolve", group: "mental", common: ["label", "group"] },
} as const;
export type AttributesId = keyof typeof ATTRIBUTES;

export const SKILLS = {
  athletics: { id: "athletics", label: "Athletics", group: "physical", common: ["label", "group"] },
  brawl: { id: "brawl", label: "Brawl", group: "physical", common: ["label", "group"] },
  craft: { id: "craft", label: "Craft", group: "physical", free_specialty: true, common: ["label", "group", "free_specialty"] },
  drive: { id: "drive", label: "Drive", group: "physical", common: ["label", "group"] },
  firearms: { id: "firearms", label: "Firearms", group: "physical", common: ["label", "group"] },
  larceny: { id: "larceny", label: "Larceny", group: "physical", common: ["label", "group"] },
  melee: { id: "melee", label: "Melee", group: "physical", common: ["label", "group"] },
  stealth: { id: "stealth", label: "Stealth", group: "physical", common: ["label", "group"] },
  survival: { id: "survival", label: "Survival", group: "physical", common: ["label", "group"] },
  animal_ken: { id: "animal_ken", label: "Animal Ken", group: "social", common: ["label", "group"] },
  etiquette: { id: "etiquette", label: "Etiquette", group: "social", common: ["label", "group"] },
  insight: { id: "insight", label: "Insight", group: "social", common: ["label", "group"] },
  intimidation: { id: "intimidation", label: "Intimidation", group: "social", common: ["label", "group"] },
  leadership: { id: "leadership", label: "Leadership", group: "social", common: ["label", "group"] },
  performance: { id: "performance", label: "Performance", group: "social", free_specialty: true, common: ["label", "group", "free_specialty"] },
  persuasion: { id: "persuasion", label: "Persuasion", group: "social", common: ["label", "group"] },
  streetwise: { id: "streetwise", label: "Streetwise", group: "social", common: ["label", "group"] },
  subterfuge: { id: "subterfuge", label: "Subterfuge", group: "social", common: ["label", "group"] },
  academics: { id: "academics", label: "Academics", group: "mental", free_specialty: true, common: ["label", "group", "free_specialty"] },
  awareness: { id: "awareness", label: "Awareness", group: "mental", common: ["label", "group"] },
  finance: { id: "finance", label: "Finance", group: "mental", common: ["label", "group"] },
  investigation: { id: "investigation", label: "Investigation", group: "mental", common: ["label", "group"] },
  medicine: { id: "medicine", label: "Medicine", group: "mental", common: ["label", "group"] },
  occult: { id: "occult", label: "Occult", group: "mental", common: ["label", "group"] },
  politics: { id: "politics", label: "Politics", group: "mental", common: ["label", "group"] },
  science: { id: "science", label: "Science", group: "mental", free_specialty: true, common: ["label", "group", "free_specialty"] },
  technology: { id: "technology", label: "Technology", group: "mental", common: ["label", "group"] },
} as const;
export type SkillsId = keyof typeof SKILLS;

export const DISCIPLINES = {
  animalism: { id: "animalism", label: "Animalism", common: ["label"] },
  auspex: { id: "auspex", label: "Auspex", common: ["label"] },
  blood_sorcery: { id: "blood_sorcery", label: "Blood Sorcery", common: ["label"] },
  celerity: { id: "celerity", label: "Celerity", common: ["label"] },
  dominate: { id: "dominate", label: "Dominate", common: ["label"] },
  fortitude: { id: "fortitude", label: "Fortitude", common: ["label"] },
  obfuscate: { id: "obfuscate", label: "Obfuscate", common: ["label"] },
  oblivion: { id: "oblivion", label: "Oblivion", common: ["label"] },
  potence: { id: "potence", label: "Potence", common: ["label"] },
  presence: { id: "presence", label: "Presence", common: ["label"] },
  protean: { id: "protean", label: "Protean", common: ["label"] },
  thin_blood_alchemy: { id: "thin_blood_alchemy", label: "Thin-Blood Alchemy", clan_only: true, house: ["clan_only"], common: ["label"] },
} as const;
export type DisciplinesId = keyof typeof DISCIPLINES;

export const CLANS = {
  banu_haqim: { id: "banu_haqim", label: "Banu Haqim", disciplines: ["blood_sorcery", "celerity", "obfuscate"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  brujah: { id: "brujah", label: "Brujah", disciplines: ["celerity", "potence", "presence"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  gangrel: { id: "gangrel", label: "Gangrel", disciplines: ["animalism", "fortitude", "protean"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  hecata: { id: "hecata", label: "Hecata", disciplines: ["auspex", "fortitude", "oblivion"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  lasombra: { id: "lasombra", label: "Lasombra", disciplines: ["dominate", "oblivion", "potence"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  malkavian: { id: "malkavian", label: "Malkavian", disciplines: ["auspex", "dominate", "obfuscate"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  ministry: { id: "ministry", label: "Ministry", disciplines: ["obfuscate", "presence", "protean"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  nosferatu: { id: "nosferatu", label: "Nosferatu", disciplines: ["animalism", "obfuscate", "potence"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  ravnos: { id: "ravnos", label: "Ravnos", disciplines: ["animalism", "obfuscate", "presence"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  salubri: { id: "salubri", label: "Salubri", disciplines: ["auspex", "dominate", "fortitude"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  toreador: { id: "toreador", label: "Toreador", disciplines: ["auspex", "celerity", "presence"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  tremere: { id: "tremere", label: "Tremere", disciplines: ["auspex", "blood_sorcery", "dominate"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  tzimisce: { id: "tzimisce", label: "Tzimisce", disciplines: ["animalism", "dominate", "protean"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  ventrue: { id: "ventrue", label: "Ventrue", disciplines: ["dominate", "fortitude", "presence"], starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  caitiff: { id: "caitiff", label: "Caitiff", disciplines: [], clanless: true, starting_dots: [2, 1], blood_potency: 1, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  thin_blood: { id: "thin_blood", label: "Thin-blood", disciplines: ["thin_blood_alchemy"], starting_dots: [], blood_potency: 0, common: ["label", "disciplines", "starting_dots", "blood_potency"] },
  mortal: { id: "mortal", label: "Mortal", disciplines: [], starting_dots: [], blood_potency: 0, mortal: true, description: "No clan and no Hunger. For the Storyteller's characters only.", common: ["mortal"] },
} as const;
export type ClansId = keyof typeof CLANS;

export const PREDATOR_TYPES = {
  alleycat: { id: "alleycat", label: "Alleycat", disciplines: ["celerity", "potence"], skills: ["brawl", "intimidation"], advantages: 3, humanity: -1, common: ["label", "disciplines", "skills", "advantages", "humanity"] },
  bagger: { id: "bagger", label: "Bagger", disciplines: ["blood_sorcery", "obfuscate"], skills: ["larceny", "streetwise"], advantages: 3, flaws: 2, common: ["label", "disciplines", "skills", "advantages", "flaws"] },
  blood_leech: { id: "blood_leech", label: "Blood Leech", disciplines: ["celerity", "protean"], skills: ["brawl", "stealth"], flaws: 4, humanity: -1, blood_potency: 1, house: ["flaws"], common: ["label", "disciplines", "skills", "humanity", "blood_potency"] },
  cleaver: { id: "cleaver", label: "Cleaver", disciplines: ["animalism", "dominate"], skills: ["persuasion", "subterfuge"], advantages: 2, flaws: 1, common: ["label", "disciplines", "skills", "advantages", "flaws"] },
  consensualist: { id: "consensualist", label: "Consensualist", disciplines: ["auspex", "fortitude"], skills: ["medicine", "persuasion"], flaws: 2, humanity: 1, common: ["label", "disciplines", "skills", "flaws", "humanity"] },
  farmer: { id: "farmer", label: "Farmer", disciplines: ["animalism", "protean"], skills: ["animal_ken", "survival"], flaws: 2, humanity: 1, common: ["label", "disciplines", "skills", "flaws", "humanity"] },
  osiris: { id: "osiris", label: "Osiris", disciplines: ["blood_sorcery", "presence"], skills: ["occult", "performance"], advantages: 3, flaws: 2, house: ["flaws"], common: ["label", "disciplines", "skills", "advantages"] },
  sandman: { id: "sandman", label: "Sandman", disciplines: ["auspex", "obfuscate"], skills: ["medicine", "stealth"], advantages: 1, common: ["label", "disciplines", "skills", "advantages"] },
  scene_queen: { id: "scene_queen", label: "Scene Queen", disciplines: ["dominate", "potence"], skills: ["etiquette", "leadership", "streetwise"], advantages: 2, flaws: 1, common: ["label", "disciplines", "skills", "advantages", "flaws"] },
  siren: { id: "siren", label: "Siren", disciplines: ["fortitude", "presence"], skills: ["persuasion", "subterfuge"], advantages: 2, flaws: 1, common: ["label", "disciplines", "skills", "advantages", "flaws"] },
} as const;
export type PredatorTypesId = keyof typeof PREDATOR_TYPES;

export const ATTRIBUTE_SPREADS = {
  standard: { id: "standard", label: "Standard", dots: [4, 3, 3, 3, 2, 2, 2, 2, 1], common: ["dots"] },
} as const;
export type AttributeSpreadsId = keyof typeof ATTRIBUTE_SPREADS;

export const SKILL_SPREADS = {
  broad: { id: "broad", label: "Broad", dots: [3, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], common: ["dots"] },
  balanced: { id: "balanced", label: "Balanced", dots: [3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1], common: ["dots"] },
  focused: { id: "focused", label: "Focused", dots: [4, 3, 3, 3, 2, 2, 2, 1, 1, 1], common: ["dots"] },
} as const;
export type SkillSpreadsId = keyof typeof SKILL_SPREADS;

export const DIFFICULTIES = {
  trivial: { id: "trivial", label: "Trivial", successes: 1, description: "Follow a brass band through town." },
  easy: { id: "easy", label: "Easy", successes: 2, description: "Talk a bored night porter into lending you a pen and the guest book." },
  fair: { id: "fair", label: "Fair", successes: 3, description: "Climb a wet fire escape without waking the tenants." },
  tricky: { id: "tricky", label: "Tricky", successes: 4, description: "Spot the one false entry in a year of accounts." },
  hard: { id: "hard", label: "Hard", successes: 5, description: "Pass as the surgeon among the surgeon's own staff." },
  daunting: { id: "daunting", label: "Daunting", successes: 6, description: "Cross between two moving trains in a tunnel." },
  hopeless: { id: "hopeless", label: "All but hopeless", successes: 7, description: "Trace a stranger from one old ticket stub before dawn. Worse tasks go higher still." },
} as const;
export type DifficultiesId = keyof typeof DIFFICULTIES;

export const DAMAGE_TYPES = {
  superficial: { id: "superficial", label: "Superficial", symbol: "/", divisor: 2 },
  aggravated: { id: "aggravated", label: "Aggravated", symbol: "X", divisor: 1 },
} as const;
export type DamageTypesId = keyof typeof DAMAGE_TYPES;

export const DAMAGE_SOURCES = {
  blunt: { id: "blunt", label: "Fists or a blunt weapon", track: "health", on_mortals: "superficial", on_vampires: "superficial" },
  blade_or_gun: { id: "blade_or_gun", label: "A blade or a gun", track: "health", on_mortals: "aggravated", on_vampires: "superficial", common: ["on_mortals"] },
  fire: { id: "fire", label: "Fire or sunlight", track: "health", on_mortals: "aggravated", on_vampires: "aggravated", house: ["on_mortals"] },
  claws: { id: "claws", label: "Supernatural claws or teeth", track: "health", on_mortals: "aggravated", on_vampires: "aggravated", house: ["on_mortals"] },
  social: { id: "social", label: "Social harm", track: "willpower", on_mortals: "superficial", on_vampires: "superficial" },
} as const;
export type DamageSourcesId = keyof typeof DAMAGE_SOURCES;

export const MENDING = {
  weak: { id: "weak", label: "Weak blood", to: 1, heals: 1, common: ["to", "heals"] },
  settled: { id: "settled", label: "Settled blood", from: 2, to: 3, heals: 2, common: ["from", "to", "heals"] },
  strong: { id: "strong", label: "Strong blood", from: 4, to: 7, heals: 3, common: ["from", "to", "heals"] },
  old: { id: "old", label: "Old blood", from: 8, to: 9, heals: 4, common: ["from", "to", "heals"] },
  ancient: { id: "ancient", label: "Ancient blood", from: 10, heals: 5, common: ["from", "heals"] },
} as const;
export type MendingId = keyof typeof MENDING;

export const POTENCIES = {
  zero: { id: "zero", label: "0", to: 0, surge: 1, power_dice: 0, second_rouse: 0, bane: 0, common: ["surge", "power_dice", "second_rouse", "bane"] },
  one: { id: "one", label: "1", from: 1, to: 1, surge: 2, power_dice: 0, second_rouse: 1, bane: 2, common: ["surge", "power_dice", "second_rouse", "bane"] },
  two: { id: "two", label: "2", from: 2, to: 2, surge: 2, power_dice: 1, second_rouse: 1, bane: 2, common: ["surge", "power_dice", "second_rouse", "bane"] },
  three: { id: "three", label: "3", from: 3, to: 3, surge: 3, power_dice: 1, second_rouse: 2, bane: 3, common: ["surge", "power_dice", "second_rouse", "bane"] },
  four: { id: "four", label: "4", from: 4, to: 4, surge: 3, power_dice: 2, second_rouse: 2, bane: 3, common: ["surge", "power_dice", "second_rouse", "bane"] },
  five: { id: "five", label: "5", from: 5, to: 5, surge: 4, power_dice: 2, second_rouse: 3, bane: 4, common: ["surge", "power_dice", "second_rouse", "bane"] },
  six: { id: "six", label: "6", from: 6, to: 6, surge: 4, power_dice: 3, second_rouse: 3, bane: 4, common: ["surge", "power_dice", "second_rouse", "bane"] },
  seven: { id: "seven", label: "7", from: 7, to: 7, surge: 5, power_dice: 3, second_rouse: 4, bane: 5, house: ["second_rouse"], common: ["surge", "power_dice", "bane"] },
  eight: { id: "eight", label: "8", from: 8, to: 8, surge: 5, power_dice: 4, second_rouse: 4, bane: 5, common: ["surge", "power_dice", "second_rouse", "bane"] },
  nine: { id: "nine", label: "9", from: 9, to: 9, surge: 6, power_dice: 4, second_rouse: 5, bane: 6, common: ["surge", "power_dice", "second_rouse", "bane"] },
  ten: { id: "ten", label: "10", from: 10, surge: 6, power_dice: 5, second_rouse: 5, bane: 6, common: ["surge", "power_dice", "second_rouse", "bane"] },
} as const;
export type PotenciesId = keyof typeof POTENCIES;

export const WILLPOWER_USES = {
  frenzy: { id: "frenzy", label: "A turn of control in frenzy" },
  coercion: { id: "coercion", label: "A turn of control under coercion" },
} as const;
export type WillpowerUsesId = keyof typeof WILLPOWER_USES;

export const WILLPOWER_REWARDS = {
  desire: { id: "desire", label: "Pursued its Desire", type: "superficial", amount: 1, house: ["amount"] },
  beast: { id: "beast", label: "Played out a messy critical or a frenzy", type: "superficial", amount: 1, house: ["amount"] },
  touchstone: { id: "touchstone", label: "Helped a Touchstone", type: "aggravated", amount: 1, house: ["amount"] },
  conviction: { id: "conviction", label: "Kept a Conviction at real cost", type: "aggravated", amount: 1, house: ["amount"] },
} as const;
export type WillpowerRewardsId = keyof typeof WILLPOWER_REWARDS;

export const PRICES = {
  attribute: { id: "attribute", label: "Attribute", per_level: 5 },
  skill: { id: "skill", label: "Skill", per_level: 3 },
  specialty: { id: "specialty", label: "Specialty", flat: 3 },
  clan_discipline: { id: "clan_discipline", label: "Clan Discipline", per_level: 5 },
  other_discipline: { id: "other_discipline", label: "Other Discipline", per_level: 7 },
  caitiff_discipline: { id: "caitiff_discipline", label: "Caitiff Discipline", per_level: 6 },
  ritual: { id: "ritual", label: "Blood Sorcery ritual", per_level: 3 },
  formula: { id: "formula", label: "Thin-Blood formula", per_level: 3 },
  advantage: { id: "advantage", label: "Advantage dot", flat: 3 },
  blood_potency: { id: "blood_potency", label: "Blood Potency", per_level: 10 },
} as const;
export type PricesId = keyof typeof PRICES;
