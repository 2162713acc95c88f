// Written by rulewarden generate as devil_hunter/constants.ts. Change the YAML, not this file.

export const GAME = { id: "devil_hunter", label: "Devil Hunter", time_zone: "UTC" } as const;

export const SCENES = { currency: "dp", reward: 1, weekly_cap: 3, min_summary: 100, min_owners: 2, within_days: 14, house: ["min_summary", "within_days"] } as const;

export const SETTINGS = {
  min_starting_stat: { id: "min_starting_stat", label: "Lowest starting stat", house: ["value"], value: 10 },
  starting_weapons: { id: "starting_weapons", label: "Most weapons at creation", house: ["value"], value: 2 },
  base_wound_capacity: { id: "base_wound_capacity", label: "Wound capacity before DUR", value: 5 },
  dur_per_wound: { id: "dur_per_wound", label: "DUR for each point of wound capacity", value: 2 },
  base_stamina: { id: "base_stamina", label: "Stamina before END", value: 10 },
  potency_per_blood: { id: "potency_per_blood", label: "Devil Potency for each point of Blood", house: ["value"], value: 2 },
  rest_blood: { id: "rest_blood", label: "Blood restored by a rest", house: ["value"], value: 5 },
  days_between_rests: { id: "days_between_rests", label: "Days from one rest to the next", house: ["value"], value: 1 },
  impact_points: { id: "impact_points", label: "Ability points for each +1 impact", house: ["value"], value: 1 },
  accuracy_points: { id: "accuracy_points", label: "Ability points for each +1 accuracy", house: ["value"], value: 2 },
  stamina_per_rebate: { id: "stamina_per_rebate", label: "Stamina cost for each point of rebate", house: ["value"], value: 2 },
  blood_per_rebate: { id: "blood_per_rebate", label: "Blood cost for each point of rebate", house: ["value"], value: 1 },
  max_rebate_percent: { id: "max_rebate_percent", label: "Largest rebate as a % of the budget", house: ["value"], value: 25 },
  min_ability_points: { id: "min_ability_points", label: "Fewest points an ability costs", house: ["value"], value: 1 },
  dp_per_ability_point: { id: "dp_per_ability_point", label: "DP for each ability point", house: ["value"], value: 1 },
  passive_defense: { id: "passive_defense", label: "Passive defense in place of the die", value: 5 },
  overwhelm_step: { id: "overwhelm_step", label: "Overwhelm from each attack met passively", house: ["value"], value: 2 },
  range_penalty: { id: "range_penalty", label: "Accuracy lost for each band past range", house: ["value"], value: 4 },
  engaged_reach: { id: "engaged_reach", label: "Bands that an Engaged attack can stretch", house: ["value"], value: 1 },
  move_bands: { id: "move_bands", label: "Bands crossed by one Move", house: ["value"], value: 1 },
  guard_bonus: { id: "guard_bonus", label: "Defense from a Guard", house: ["value"], value: 3 },
  assist_bonus: { id: "assist_bonus", label: "Accuracy from each Assist", value: 2 },
  max_assist: { id: "max_assist", label: "Most accuracy from Assists", value: 6 },
  stabilize_target: { id: "stabilize_target", label: "Total needed to stabilize", house: ["value"], value: 30 },
  infirmary_merit: { id: "infirmary_merit", label: "Merit for an Infirmary times its new level", house: ["value"], value: 5 },
  max_attention: { id: "max_attention", label: "Attention that brings Devils to a squad", house: ["value"], value: 6 },
} as const;
export type SettingsId = keyof typeof SETTINGS;

export const CURRENCIES = {
  dp: { id: "dp", label: "DP", description: "Earned in scenes and events, and spent on skills, stats and abilities.", house: ["opening", "visibility"], opening: "max(0, origin.skill_dp - derived.skill_dp)", visibility: "owner_and_staff" },
  strife: { id: "strife", label: "Strife", description: "Earned only in events. It opens Breakthroughs and is never spent.", house: ["events_only", "visibility"], events_only: true, visibility: "owner_and_staff" },
} as const;
export type CurrenciesId = keyof typeof CURRENCIES;

export const STATS = {
  str: { id: "str", label: "STR", description: "Raw force. Adds to the impact of melee blows and Techniques." },
  agi: { id: "agi", label: "AGI", description: "Speed. Decides initiative and dodging." },
  tec: { id: "tec", label: "TEC", description: "Trained precision. Decides accuracy and parrying." },
  dur: { id: "dur", label: "DUR", description: "Toughness. Gives resistance and wound capacity." },
  end: { id: "end", label: "END", description: "Staying power. Gives Stamina." },
  wil: { id: "wil", label: "WIL", description: "Strength of mind. Stands against fear." },
} as const;
export type StatsId = keyof typeof STATS;

export const ORIGINS = {
  human: { id: "human", label: "Human", stat_points: 150, skill_dp: 10, technique_points: 6, devil_power_points: 0, contracts: true, house: ["contracts"] },
  fiend: { id: "fiend", label: "Fiend", stat_points: 145, skill_dp: 8, technique_points: 4, devil_power_points: 4, min_potency: 35, max_potency: 40, contracts: false, house: ["contracts"] },
  devil: { id: "devil", label: "Devil", stat_points: 135, skill_dp: 6, technique_points: 0, devil_power_points: 8, min_potency: 30, max_potency: 50, contracts: false, house: ["contracts"] },
  hybrid: { id: "hybrid", label: "Hybrid", stat_points: 150, skill_dp: 8, technique_points: 4, devil_power_points: 4, min_potency: 40, max_potency: 45, contracts: true, house: ["contracts"] },
} as const;
export type OriginsId = keyof typeof ORIGINS;

export const SKILLS = {
  close_combat: { id: "close_combat", label: "Close Combat", stat: "tec", description: "Fighting at arm's length, armed or not, and turning a blow aside." },
  marksmanship: { id: "marksmanship", label: "Marksmanship", stat: "tec", description: "Hitting what you aim at from a distance." },
  athletics: { id: "athletics", label: "Athletics", stat: "str", strenuous: true, description: "Running, climbing, jumping, wrestling and other hard work.", house: ["stat", "strenuous"] },
  mobility: { id: "mobility", label: "Mobility", stat: "agi", strenuous: true, description: "Getting out of the way and landing on your feet.", house: ["strenuous"] },
  stealth: { id: "stealth", label: "Stealth", stat: "agi", description: "Going unnoticed, whether you wait, follow or break in.", house: ["stat"] },
  investigation: { id: "investigation", label: "Investigation", stat: "tec", description: "Finding clues and piecing the story together.", house: ["stat"] },
  medicine: { id: "medicine", label: "Medicine", stat: "tec", description: "Keeping the wounded alive and patching them up.", house: ["stat"] },
  devil_lore: { id: "devil_lore", label: "Devil Lore", stat: "wil", description: "Knowing Devils, their bargains and where they can be hurt.", house: ["stat"] },
  nerve: { id: "nerve", label: "Nerve", stat: "wil", description: "Staying calm through terror, agony and the uncanny." },
  influence: { id: "influence", label: "Influence", stat: "wil", description: "Getting your way with charm, lies, threats or favours.", house: ["stat"] },
} as const;
export type SkillsId = keyof typeof SKILLS;

export const SKILL_TIERS = {
  trained: { id: "trained", label: "Trained", cost: 2, bonus: 3, breakthrough: 0 },
  specialist: { id: "specialist", label: "Specialist", cost: 4, bonus: 6, breakthrough: 0 },
  expert: { id: "expert", label: "Expert", cost: 7, bonus: 9, breakthrough: 1 },
  master: { id: "master", label: "Master", cost: 12, bonus: 12, breakthrough: 2 },
  legendary: { id: "legendary", label: "Legendary", cost: 20, bonus: 15, breakthrough: 3 },
} as const;
export type SkillTiersId = keyof typeof SKILL_TIERS;

export const BREAKTHROUGHS = {
  zero: { id: "zero", label: "0", strife: 0, stat_ceiling: 39, stat_cost: 1, house: ["stat_ceiling", "stat_cost"] },
  i: { id: "i", label: "I", strife: 5, stat_ceiling: 49, stat_cost: 2, house: ["stat_cost"] },
  ii: { id: "ii", label: "II", strife: 15, stat_ceiling: 59, stat_cost: 3, house: ["stat_cost"] },
  iii: { id: "iii", label: "III", strife: 30, stat_ceiling: 69, stat_cost: 4, house: ["stat_cost"] },
  iv: { id: "iv", label: "IV", strife: 50, stat_ceiling: 100, stat_cost: 5, house: ["stat_cost"] },
} as const;
export type BreakthroughsId = keyof typeof BREAKTHROUGHS;

export const WEAPON_KINDS = {
  melee: { id: "melee", label: "Melee", skill: "close_combat", stat: "str", strenuous: true, house: ["strenuous"] },
  firearm: { id: "firearm", label: "Firearm", skill: "marksmanship" },
} as const;
export type WeaponKindsId = keyof typeof WEAPON_KINDS;

export const WEAPONS = {
  unarmed: { id: "unarmed", label: "Unarmed", kind: "melee", impact: 0, range: "engaged", innate: true, house: ["innate"] },
  improvised_weapon: { id: "improvised_weapon", label: "Improvised Weapon", kind: "melee", impact: 2, range: "engaged" },
  knife: { id: "knife", label: "Knife", kind: "melee", impact: 4, range: "engaged" },
  machete: { id: "machete", label: "Machete", kind: "melee", impact: 6, range: "engaged" },
  sword: { id: "sword", label: "Sword", kind: "melee", impact: 8, range: "engaged" },
  axe: { id: "axe", label: "Axe", kind: "melee", impact: 9, range: "engaged" },
  heavy_weapon: { id: "heavy_weapon", label: "Heavy Weapon", kind: "melee", impact: 12, range: "engaged", restricted: true, house: ["restricted"] },
  pistol: { id: "pistol", label: "Pistol", kind: "firearm", power: 38, range: "medium", house: ["range"] },
  rifle: { id: "rifle", label: "Rifle", kind: "firearm", power: 44, range: "long", restricted: true, house: ["range", "restricted"] },
  shotgun: { id: "shotgun", label: "Shotgun", kind: "firearm", power: 48, range: "close", restricted: true, house: ["range", "restricted"] },
  sniper_rifle: { id: "sniper_rifle", label: "Sniper Rifle", kind: "firearm", power: 50, range: "extreme", restricted: true, house: ["range", "restricted"] },
} as const;
export type WeaponsId = keyof typeof WEAPONS;

export const ARMOR = {
  reinforced_clothing: { id: "reinforced_clothing", label: "Reinforced Clothing", resistance: 2 },
  light_armor: { id: "light_armor", label: "Light Armor", resistance: 4 },
  tactical_armor: { id: "tactical_armor", label: "Tactical Armor", resistance: 7, restricted: true, house: ["restricted"] },
  heavy_armor: { id: "heavy_armor", label: "Heavy Armor", resistance: 10, restricted: true, house: ["restricted"] },
} as const;
export type ArmorId = keyof typeof ARMOR;

export const CONSUMABLES = {
  first_aid_kit: { id: "first_aid_kit", label: "First Aid Kit", heals: "minor", house: ["label", "heals"] },
  trauma_kit: { id: "trauma_kit", label: "Trauma Kit", heals: "moderate", house: ["label", "heals"] },
  blood_pack: { id: "blood_pack", label: "Blood Pack", blood: 5, house: ["label", "blood"] },
} as const;
export type ConsumablesId = keyof typeof CONSUMABLES;

export const ABILITY_KINDS = {
  technique: { id: "technique", label: "Technique", stat: "str", strenuous: true, description: "A trained move, paid for with Technique points and then DP.", house: ["stat", "strenuous"] },
  devil_power: { id: "devil_power", label: "Devil Power", description: "Hits with Devil Potency, and is paid for with Devil Power points and then DP." },
  contract: { id: "contract", label: "Contract", description: "Hits with its own Contract Potency, and costs whatever the Devil asks." },
} as const;
export type AbilityKindsId = keyof typeof ABILITY_KINDS;

export const RANKS = {
  d: { id: "d", label: "D", technique_budget: 6, devil_power_budget: 8, contract_budget: 7, min_potency: 20, max_potency: 29, breakthrough: 0, house: ["breakthrough"] },
  c: { id: "c", label: "C", technique_budget: 10, devil_power_budget: 13, contract_budget: 12, min_potency: 30, max_potency: 39, breakthrough: 0, house: ["breakthrough"] },
  b: { id: "b", label: "B", technique_budget: 15, devil_power_budget: 20, contract_budget: 18, min_potency: 40, max_potency: 49, breakthrough: 1, house: ["breakthrough"] },
  a: { id: "a", label: "A", technique_budget: 22, devil_power_budget: 30, contract_budget: 27, min_potency: 50, max_potency: 59, breakthrough: 2, house: ["breakthrough"] },
  s: { id: "s", label: "S", technique_budget: 32, devil_power_budget: 44, contract_budget: 40, min_potency: 60, max_potency: 70, breakthrough: 3, house: ["breakthrough"] },
} as const;
export type RanksId = keyof typeof RANKS;

export const ACTION_TYPES = {
  major: { id: "major", label: "Major", points: 0, per_round: 1, house: ["per_round"] },
  minor: { id: "minor", label: "Minor", points: 3, per_round: 1, house: ["per_round"] },
  reaction: { id: "reaction", label: "Reaction", points: 4, per_round: 1, description: "Needs no turn. A Reaction ability answers someone who has just attacked you, until the next turn's first Major or Minor action, or that turn's end.", house: ["description", "per_round"] },
} as const;
export type ActionTypesId = keyof typeof ACTION_TYPES;

export const RANGES = {
  engaged: { id: "engaged", label: "Engaged", points: 0, description: "Within reach" },
  close: { id: "close", label: "Close", points: 1, description: "About 3 to 10 m" },
  medium: { id: "medium", label: "Medium", points: 2, description: "11 to 30 m" },
  long: { id: "long", label: "Long", points: 4, description: "31 to 100 m" },
  extreme: { id: "extreme", label: "Extreme", points: 7, description: "Past 100 m" },
} as const;
export type RangesId = keyof typeof RANGES;

export const RISKS = {
  narrative: { id: "narrative", label: "Narrative", description: "Dice are optional, and harm lasts only if the character's owner agrees to it." },
  combat: { id: "combat", label: "Combat", injuries: true, description: "Injuries stay on the sheet afterwards, but everyone survives." },
  lethal: { id: "lethal", label: "Lethal", acknowledgement: true, injuries: true, death: true, description: "Characters can die, so each owner must accept that first." },
  event_lethal: { id: "event_lethal", label: "Event Lethal", acknowledgement: true, injuries: true, death: true, staff_only: true, needs_event: true, description: "A Lethal fight that staff open for an announced event." },
} as const;
export type RisksId = keyof typeof RISKS;

export const DEFENSES = {
  passive: { id: "passive", label: "Passive", description: "No roll. Uses the better of dodge and parry where both are allowed, less Overwhelm.", house: ["description"] },
  dodge: { id: "dodge", label: "Dodge", action: "reaction", description: "Roll with AGI and Mobility." },
  parry: { id: "parry", label: "Parry", action: "reaction", description: "Roll with TEC and Close Combat, against a weapon or ability of Engaged range only.", house: ["description"] },
} as const;
export type DefensesId = keyof typeof DEFENSES;

export const HIT_QUALITIES = {
  miss: { id: "miss", label: "Miss", to: -1, hits: false, impact: 0, house: ["to", "impact"] },
  grazing: { id: "grazing", label: "Grazing", from: 0, to: 1, impact: 1, house: ["from", "to", "impact"] },
  clean: { id: "clean", label: "Clean", from: 2, to: 5, impact: 4, house: ["from", "to", "impact"] },
  heavy: { id: "heavy", label: "Heavy", from: 6, to: 10, impact: 8, house: ["from", "to", "impact"] },
  decisive: { id: "decisive", label: "Decisive", from: 11, to: 15, impact: 12, house: ["from", "to", "impact"] },
  overwhelming: { id: "overwhelming", label: "Overwhelming", from: 16, impact: 18, house: ["from", "impact"] },
} as const;
export type HitQualitiesId = keyof typeof HIT_QUALITIES;

export const LOCATIONS = {
  torso: { id: "torso", label: "Torso", accuracy: 0, impact: 0, house: ["impact"] },
  arm: { id: "arm", label: "Arm", accuracy: -4, impact: 0, house: ["impact"] },
  leg: { id: "leg", label: "Leg", accuracy: -4, impact: 0, house: ["impact"] },
  head: { id: "head", label: "Head", accuracy: -8, impact: 6, house: ["impact"] },
  precise: { id: "precise", label: "Precise", accuracy: -10, impact: 8, house: ["impact"] },
} as const;
export type LocationsId = keyof typeof LOCATIONS;

export const SEVERITIES = {
  minor: { id: "minor", label: "Minor", from: 1, to: 3, load: 1, blood: 2, rest_days: 2, house: ["from", "to", "rest_days"] },
  moderate: { id: "moderate", label: "Moderate", from: 4, to: 7, load: 2, blood: 4, rest_days: 7, house: ["from", "to", "rest_days"] },
  severe: { id: "severe", label: "Severe", from: 8, to: 15, load: 4, blood: 8, rest_days: 21, house: ["from", "to", "rest_days"] },
  critical: { id: "critical", label: "Critical", from: 16, to: 27, load: 7, blood: 15, house: ["from", "to"] },
  mortal: { id: "mortal", label: "Mortal", from: 28, load: 10, dying: true, incapacitates: true, house: ["from", "incapacitates"] },
} as const;
export type SeveritiesId = keyof typeof SEVERITIES;

export const CONDITIONS = {
  staggered: { id: "staggered", label: "Staggered", points: 2, defense: -3, description: "Weakens the next defense and then wears off.", house: ["points"] },
  prone: { id: "prone", label: "Prone", points: 2, melee_against: 2, description: "On the ground and easier to hit in melee, until it stands up.", house: ["points", "melee_against"] },
  restrained: { id: "restrained", label: "Restrained", points: 5, rounds: 2, pinned: true, passive_dodge: -4, description: "Held in place, so it can neither Move nor roll to dodge.", house: ["points", "pinned", "passive_dodge", "rounds"] },
  disarmed: { id: "disarmed", label: "Disarmed", points: 3, description: "Has dropped an item, and must recover it to use it again.", house: ["points"] },
  shaken: { id: "shaken", label: "Shaken", rounds: 1, attack_on_source: -1, description: "Rattled by the source. Of several fears, only the worst counts.", house: ["attack_on_source", "rounds"] },
  frightened: { id: "frightened", label: "Frightened", points: 3, rounds: 3, attack_on_source: -3, description: "Afraid of the source. Of several fears, only the worst counts.", house: ["points", "attack_on_source", "rounds"] },
  panicked: { id: "panicked", label: "Panicked", attack_on_source: -6, description: "Terrified of the source for the rest of the fight.", house: ["attack_on_source"] },
  bleeding: { id: "bleeding", label: "Bleeding", points: 3, injury: "minor", description: "Takes an injury as each of its turns ends, until someone stabilizes it.", house: ["points", "injury"] },
  burning: { id: "burning", label: "Burning", points: 4, injury: "minor", description: "Takes an injury as each of its turns ends, until the fire is put out.", house: ["points", "injury"] },
  stunned: { id: "stunned", label: "Stunned", points: 10, description: "Misses its next Major action.", house: ["points"] },
  fatigued: { id: "fatigued", label: "Fatigued", strenuous: -3, stamina_percent: 25, description: "Low on Stamina, which makes strenuous checks harder." },
  exhausted: { id: "exhausted", label: "Exhausted", strenuous: -6, stamina_percent: 0, description: "Out of Stamina and unable to spend any. This penalty replaces Fatigued.", house: ["description"] },
  dying: { id: "dying", label: "Dying", rounds: 3, description: "Mortally hurt and unable to act. When its rounds run out it dies if the risk allows death, and otherwise lies stable but incapacitated.", house: ["description", "rounds"] },
} as const;
export type ConditionsId = keyof typeof CONDITIONS;

export const PRESSURES = {
  disturbing: { id: "disturbing", label: "Disturbing", target: 25 },
  terrifying: { id: "terrifying", label: "Terrifying", target: 35 },
  horrific: { id: "horrific", label: "Horrific", target: 45 },
  catastrophic: { id: "catastrophic", label: "Catastrophic", target: 55 },
  primal: { id: "primal", label: "Primal", target: 65 },
} as const;
export type PressuresId = keyof typeof PRESSURES;

export const FEAR_RESULTS = {
  steady: { id: "steady", label: "Steady", to: 0 },
  shaken: { id: "shaken", label: "Shaken", from: 1, to: 5, condition: "shaken" },
  frightened: { id: "frightened", label: "Frightened", from: 6, to: 10, condition: "frightened" },
  panicked: { id: "panicked", label: "Panicked", from: 11, condition: "panicked" },
} as const;
export type FearResultsId = keyof typeof FEAR_RESULTS;

export const BLOOD_LEVELS = {
  drained: { id: "drained", label: "Drained", to: 0, house: ["to"] },
  thirsty: { id: "thirsty", label: "Thirsty", from: 1, to: 50, house: ["from", "to"] },
  fed: { id: "fed", label: "Fed", from: 51, house: ["from"] },
} as const;
export type BloodLevelsId = keyof typeof BLOOD_LEVELS;
