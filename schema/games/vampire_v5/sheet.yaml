# yaml-language-server: $schema=../../../generated/vampire_v5/sheet.schema.json
sheet:
  name: { type: text, label: Name, section: Identity, max_length: 80, descriptive: true }
  clan: { type: choice, table: clans, label: Clan, section: Identity, offer: not it.mortal }
  predator:
    type: choice
    table: predator_types
    label: Predator type
    description: Adds a Discipline dot, a Specialty, and dots of Advantages and Flaws.
    section: Identity
    optional: true
  generation: { type: number, label: Generation, section: Identity, min: 1, max: 16, optional: true, house: [max] }
  sire: { type: text, label: Sire, section: Identity, max_length: 80, optional: true, descriptive: true }

  attributes:
    type: map
    table: attributes
    label: Attributes
    section: Attributes
    group_by: group
    of: &dots { type: number, min: 1, max: 5, display: dots, common: [min, max] }
  skills:
    type: map
    table: skills
    label: Skills
    section: Skills
    group_by: group
    of: &dots_from_zero { <<: *dots, min: 0, default: 0 }
  specialties:
    type: list
    label: Specialties
    section: Skills
    of:
      type: record
      title: "{skill} ({name})"
      fields:
        skill: { type: choice, table: skills, label: Skill }
        name: &name { type: text, label: Name, max_length: 80 }

  disciplines:
    { type: map, table: disciplines, label: Disciplines, section: Disciplines, of: *dots_from_zero }
  powers:
    type: list
    label: Powers
    description: Name one for each Discipline dot. This can wait until later.
    section: Disciplines
    of:
      type: record
      title: "{name} ({discipline} {level})"
      fields:
        name: *name
        discipline: { type: choice, table: disciplines, label: Discipline }
        level: { <<: *dots, label: Level }
        rouses: { type: number, label: Rouse checks, max: 5, default: 0 }
  rituals: &learned
    type: list
    label: Rituals
    section: Disciplines
    earned: true
    of:
      type: record
      title: "{name} (level {level})"
      fields:
        name: *name
        level: { <<: *dots, label: Level }
  formulas: { <<: *learned, label: Formulas }

  advantages: &rated
    type: list
    label: Advantages
    section: Advantages and Flaws
    of:
      type: record
      title: "{name}"
      fields:
        name: *name
        dots: { <<: *dots, label: Dots }
  flaws: { <<: *rated, label: Flaws }

  health:
    type: track
    label: Health
    section: Condition
    size: derived.health
    marks: damage_types
    earned: true
  willpower:
    type: track
    label: Willpower
    section: Condition
    size: derived.willpower
    marks: damage_types
    earned: true
  hunger:
    type: track
    label: Hunger
    section: Condition
    size: if(clan.mortal, 0, settings.max_hunger)
    start: if(clan.mortal, 0, settings.starting_hunger)
  frenzy_due:
    { type: flag, label: A frenzy test is due, section: Condition, default: false, earned: true }
  humanity:
    type: track
    label: Humanity
    section: Condition
    size: settings.max_humanity
    start: settings.starting_humanity + predator.humanity ?? 0
  stains: { type: track, label: Stains, section: Condition, size: settings.max_humanity, start: 0 }
  blood_potency:
    type: track
    label: Blood Potency
    section: Condition
    size: settings.max_blood_potency
    start: clan.blood_potency + predator.blood_potency ?? 0

  ambition: { type: text, label: Ambition, section: Story, optional: true, descriptive: true }
  desire: { type: text, label: Desire, section: Story, optional: true, descriptive: true }
  convictions: &story
    { type: text, label: Convictions, section: Story, paragraph: true, optional: true, descriptive: true }
  touchstones: { <<: *story, label: Touchstones }
  background: { <<: *story, label: Background, description: What other players may know. }
  private_background:
    <<: *story
    label: Private background
    visibility: owner_and_staff
