# yaml-language-server: $schema=../../../generated/vampire_v5/settings.schema.json
settings:
  # The sheet
  max_dots:
    label: Most dots in one trait
    description: To go higher, also raise the number of dots that sheet.yaml draws.
    value: 5
    common: [value]
  max_hunger: { label: Highest Hunger, value: 5 }
  max_humanity: { label: Highest Humanity, value: 10, common: [value] }
  max_blood_potency: { label: Highest Blood Potency, value: 10, common: [value] }
  base_health: { label: Health before Stamina, value: 3, common: [value] }

  # Creation
  advantage_dots: { label: Starting dots of Advantages, value: 7, common: [value] }
  flaw_dots: { label: Starting dots of Flaws, value: 2, common: [value] }
  starting_humanity: { label: Starting Humanity, value: 7, common: [value] }
  starting_hunger: { label: Starting Hunger, value: 1, common: [value] }
  starting_specialties: { label: Starting Specialties of any Skill, value: 1, common: [value] }
  lowest_generation: { label: Lowest generation of a new character, value: 12, house: [value] }
  thin_generation: { label: Generation from which the Blood is thin, value: 14, house: [value] }
  coterie_dots: { label: Most starting dots of a coterie's Advantages, value: 3, house: [value] }

  # Tests
  success_face: { label: Lowest face that succeeds, value: 6 }
  critical_face: { label: Face that pairs into a critical, value: 10 }
  bestial_face: { label: Hunger face that makes a loss bestial, value: 1 }
  pair_bonus: { label: Extra successes for each critical pair, value: 2 }
  min_pool: { label: Smallest pool, value: 1, common: [value] }
  specialty_dice: { label: Dice from a Specialty, value: 1, common: [value] }
  impaired_dice: { label: Dice lost when Impaired, value: 2 }
  automatic_win_ratio: { label: Pool for each point of Difficulty that allows an automatic win, value: 2 }
  willpower_cost: { label: Willpower for a re-roll or a turn of control, value: 1 }
  reroll_dice: { label: Most dice in a Willpower re-roll, value: 3 }

  # The Blood
  rouse_hunger: { label: Hunger from a failed Rouse check, value: 1 }
  frenzy_difficulty: { label: Difficulty of a frenzy test, value: 4, common: [value] }
  humanity_per_frenzy_die: { label: Humanity for each frenzy die, value: 3, common: [value] }
  aggravated_rouses: { label: Rouse checks to mend one Aggravated box, value: 3, common: [value] }

  # Conflicts and experience
  conflict_turns: { label: Turns before the Storyteller is invited to end a conflict, value: 3 }
  fast_chronicle: { label: Fast chronicle, value: false }
  session_xp: { label: XP for a game session, value: 1 }
  fast_session_xp: { label: XP for a game session in a fast chronicle, value: 2 }
  story_xp: { label: Extra XP at the end of a story, value: 1 }
