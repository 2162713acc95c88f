# yaml-language-server: $schema=../../../generated/vampire_v5/tables.schema.json
tables:
  tracks:
    label: Damage tracks
    topic: Damage
    required: [health, willpower]

  groups:
    label: Groups
    topic: Characters
    columns:
      impaired_by: { type: choice, table: tracks, label: Loses dice when this track is full }

  attributes:
    label: Attributes
    topic: Characters
    required: [stamina, composure, resolve]
    columns:
      group: &group { type: choice, table: groups, label: Group }

  skills:
    label: Skills
    topic: Characters
    columns:
      group: *group
      free_specialty: { type: flag, label: Comes with a Specialty, default: false }

  disciplines:
    label: Disciplines
    topic: The Blood
    required: [blood_sorcery, thin_blood_alchemy]
    columns:
      clan_only: { type: flag, label: Only for a clan that lists it, default: false }

  clans:
    label: Clans
    topic: Characters
    columns:
      disciplines:
        { type: list, label: Disciplines, unique: true, of: { type: choice, table: disciplines } }
      clanless: { type: flag, label: Any Discipline at the Caitiff price, default: false }
      starting_dots: { type: list, label: Starting Discipline dots, of: { type: number, min: 1 } }
      blood_potency: { type: number, label: Starting Blood Potency }
      mortal: { type: flag, label: Mortal, default: false }

  predator_types:
    label: Predator types
    topic: Characters
    description: What each adds to a new character.
    columns:
      disciplines: { type: list, label: A dot in one of, unique: true, of: { type: choice, table: disciplines } }
      skills: { type: list, label: A Specialty in one of, unique: true, of: { type: choice, table: skills } }
      advantages: { type: number, label: Advantage dots, default: 0 }
      flaws: { type: number, label: Flaw dots, default: 0 }
      humanity: { type: number, label: Humanity, min: -10, default: 0 }
      blood_potency: { type: number, label: Blood Potency, default: 0 }

  attribute_spreads:
    label: Starting Attributes
    topic: Characters
    columns:
      dots: &dots { type: list, label: Dots, of: { type: number, min: 1 } }

  skill_spreads:
    label: Starting Skills
    topic: Characters
    description: A new character follows one of these.
    columns:
      dots: *dots

  difficulties:
    label: Difficulties
    topic: Tests
    columns:
      successes: { type: number, label: Successes needed, min: 1 }

  damage_types:
    label: Damage
    topic: Damage
    description: Empty boxes fill first. On a full track, each further point turns a Superficial box Aggravated.
    required: [superficial, aggravated]
    columns:
      symbol: { type: text, label: Mark }
      divisor: { type: number, label: "Divided by, rounding up", min: 1 }

  damage_sources:
    label: Sources of harm
    topic: Damage
    columns:
      track: { type: choice, table: tracks, label: Track }
      on_mortals: { type: choice, table: damage_types, label: To a mortal }
      on_vampires: { type: choice, table: damage_types, label: To a vampire }

  mending:
    label: Mending
    topic: The Blood
    description: Found from Blood Potency.
    bands: true
    columns:
      heals: { type: number, label: Superficial Health for one Rouse }

  potencies:
    label: Blood Potency
    topic: The Blood
    bands: true
    columns:
      surge: { type: number, label: Dice from a Blood Surge }
      power_dice: { type: number, label: Dice added to Disciplines }
      second_rouse: { type: number, label: "Powers up to this level roll a failed Rouse again" }
      bane: { type: number, label: Bane severity }

  willpower_uses:
    label: Spending Willpower
    topic: Tests

  willpower_rewards:
    label: Recovering Willpower
    topic: Rewards
    columns:
      type: { type: choice, table: damage_types, label: Heals }
      amount: { type: number, label: Boxes }

  prices:
    label: Experience prices
    topic: Rewards
    description: Levels are bought one at a time.
    required: [clan_discipline, other_discipline, caitiff_discipline]
    columns:
      flat: { type: number, label: XP at any level, default: 0 }
      per_level: { type: number, label: XP times the new level, default: 0 }
