# yaml-language-server: $schema=../../../generated/vampire_v5/corrections.schema.json
corrections:
  correct_attribute:
    label: Correct an Attribute
    input:
      attribute: { type: choice, table: attributes, label: Attribute }
      value: &value { type: number, label: Should be }
    effects:
      - set: attributes[input.attribute]
        value: input.value
    summary: "{input.attribute} corrected to {input.value}"

  correct_skill:
    label: Correct a Skill
    input:
      skill: { type: choice, table: skills, label: Skill }
      value: *value
    effects:
      - set: skills[input.skill]
        value: input.value
    summary: "{input.skill} corrected to {input.value}"

  add_specialty:
    label: Add a Specialty
    input: &specialty
      skill: { type: choice, table: skills, label: Skill }
      name: &name { type: text, label: Name, max_length: 80 }
    effects:
      - { append: specialties, value: &specialty_entry { skill: input.skill, name: input.name } }
    summary: "Specialty added: {input.name}"

  correct_specialty:
    label: Correct a Specialty
    input:
      specialty: { type: entry, list: specialties, label: Specialty }
      <<: *specialty
    effects:
      - { set: "specialties[input.specialty]", value: *specialty_entry }
    summary: "Specialty corrected: {input.name}"

  remove_specialty:
    label: Remove a Specialty
    input:
      specialty: { type: entry, list: specialties, label: Specialty }
    effects:
      - { remove: specialties, value: input.specialty }
    summary: "Specialty removed: {input.specialty.name}"

  correct_discipline:
    label: Correct a Discipline
    input:
      discipline: { type: choice, table: disciplines, label: Discipline }
      value: *value
    effects:
      - set: disciplines[input.discipline]
        value: input.value
    summary: "{input.discipline} corrected to {input.value}"

  correct_clan:
    label: Correct the clan
    input:
      clan: { type: choice, table: clans, label: Should be }
    effects:
      - { set: clan, value: input.clan }
    summary: Clan corrected to {input.clan}

  correct_predator:
    label: Correct the predator type
    description: Nothing else on the sheet follows.
    input:
      predator: { type: choice, table: predator_types, label: Should be, description: Empty for none., optional: true }
    effects:
      - { set: predator, value: input.predator }
    summary: Predator type corrected

  correct_generation:
    label: Correct the generation
    description: Nothing else on the sheet follows.
    input:
      generation: { type: number, label: Should be, description: Empty for none., min: 1, optional: true }
    effects:
      - { set: generation, value: input.generation }
    summary: Generation corrected

  grant_power:
    label: Grant a power
    input: &power
      name: *name
      discipline: { type: choice, table: disciplines, label: Discipline }
      level: &level { type: number, label: Level, min: 1 }
      rouses: { type: number, label: Rouse checks, max: 5, default: 0 }
    effects:
      - append: powers
        value: &power_entry
          { name: input.name, discipline: input.discipline, level: input.level, rouses: input.rouses }
    summary: "Power granted: {input.name}"

  correct_power:
    label: Correct a power
    input:
      power: { type: entry, list: powers, label: Power }
      <<: *power
    effects:
      - { set: "powers[input.power]", value: *power_entry }
    summary: "Power corrected: {input.name}"

  remove_power:
    label: Remove a power
    input:
      power: { type: entry, list: powers, label: Power }
    effects:
      - { remove: powers, value: input.power }
    summary: "Power removed: {input.power.name}"

  grant_ritual:
    label: Grant a ritual
    input: &learned { name: *name, level: *level }
    effects:
      - { append: rituals, value: &learned_entry { name: input.name, level: input.level } }
    summary: "Ritual granted: {input.name}"

  correct_ritual:
    label: Correct a ritual
    input:
      ritual: { type: entry, list: rituals, label: Ritual }
      <<: *learned
    effects:
      - { set: "rituals[input.ritual]", value: *learned_entry }
    summary: "Ritual corrected: {input.name}"

  remove_ritual:
    label: Remove a ritual
    input:
      ritual: { type: entry, list: rituals, label: Ritual }
    effects:
      - { remove: rituals, value: input.ritual }
    summary: "Ritual removed: {input.ritual.name}"

  grant_formula:
    label: Grant a formula
    input: *learned
    effects:
      - { append: formulas, value: *learned_entry }
    summary: "Formula granted: {input.name}"

  correct_formula:
    label: Correct a formula
    input:
      formula: { type: entry, list: formulas, label: Formula }
      <<: *learned
    effects:
      - { set: "formulas[input.formula]", value: *learned_entry }
    summary: "Formula corrected: {input.name}"

  remove_formula:
    label: Remove a formula
    input:
      formula: { type: entry, list: formulas, label: Formula }
    effects:
      - { remove: formulas, value: input.formula }
    summary: "Formula removed: {input.formula.name}"

  correct_stains:
    label: Correct Stains
    input: { value: *value }
    effects:
      - { set: stains, value: input.value }
    summary: Stains corrected to {input.value}

  correct_hunger:
    label: Correct Hunger
    input: { value: *value }
    requires:
      highest:
        rule: input.value <= if(clan.mortal, 0, settings.max_hunger)
        field: value
        message: "{name}'s Hunger stops at {if(clan.mortal, 0, settings.max_hunger)}."
    effects:
      - { set: hunger, value: input.value }
      - { set: frenzy_due, value: false, when: input.value < settings.max_hunger }
    summary: Hunger corrected to {input.value}

  correct_frenzy_due:
    label: Correct whether a frenzy test is due
    input:
      due: { type: flag, label: A frenzy test is due }
    effects:
      - { set: frenzy_due, value: input.due }
    summary: Frenzy test corrected

  correct_humanity:
    label: Correct Humanity
    input: { value: *value }
    requires:
      highest:
        rule: input.value <= settings.max_humanity
        field: value
        message: Humanity stops at {settings.max_humanity}.
    effects:
      - { set: humanity, value: input.value }
    summary: Humanity corrected to {input.value}

  correct_blood_potency:
    label: Correct Blood Potency
    input: { value: *value }
    requires:
      highest:
        rule: input.value <= settings.max_blood_potency
        field: value
        message: Blood Potency stops at {settings.max_blood_potency}.
    effects:
      - { set: blood_potency, value: input.value }
    summary: Blood Potency corrected to {input.value}

  correct_damage:
    label: Correct or heal a track
    description: Leave both counts at 0 to heal it fully.
    bulk: true
    input:
      track: { type: choice, table: tracks, label: Track }
      superficial: { type: number, label: Superficial boxes, default: 0 }
      aggravated: { type: number, label: Aggravated boxes, default: 0 }
    values:
      bodily: input.track == "health"
      boxes: if(bodily, derived.health, derived.willpower)
    requires:
      fits:
        rule: input.superficial + input.aggravated <= boxes
        field: superficial
        message: "{name} has only {boxes} boxes of {input.track}."
    effects:
      - { set: health.superficial, value: input.superficial, when: bodily }
      - { set: health.aggravated, value: input.aggravated, when: bodily }
      - { set: willpower.superficial, value: input.superficial, when: not bodily }
      - { set: willpower.aggravated, value: input.aggravated, when: not bodily }
    summary: "{input.track} corrected"

  grant_advantage:
    label: Grant an Advantage
    input: &rated
      name: { type: text, label: Name, max_length: 80 }
      dots: { type: number, label: Dots, min: 1 }
    effects:
      - { append: advantages, value: &entry { name: input.name, dots: input.dots } }
    summary: "Advantage granted: {input.name}"

  correct_advantage:
    label: Correct an Advantage
    input:
      advantage: { type: entry, list: advantages, label: Advantage }
      <<: *rated
    effects:
      - { set: "advantages[input.advantage]", value: *entry }
    summary: "Advantage corrected: {input.name}"

  remove_advantage:
    label: Remove an Advantage
    input:
      advantage: { type: entry, list: advantages, label: Advantage }
    effects:
      - { remove: advantages, value: input.advantage }
    summary: "Advantage removed: {input.advantage.name}"

  add_flaw:
    label: Add a Flaw
    input: *rated
    effects:
      - { append: flaws, value: *entry }
    summary: "Flaw added: {input.name}"

  correct_flaw:
    label: Correct a Flaw
    input:
      flaw: { type: entry, list: flaws, label: Flaw }
      <<: *rated
    effects:
      - { set: "flaws[input.flaw]", value: *entry }
    summary: "Flaw corrected: {input.name}"

  remove_flaw:
    label: Remove a Flaw
    input:
      flaw: { type: entry, list: flaws, label: Flaw }
    effects:
      - { remove: flaws, value: input.flaw }
    summary: "Flaw removed: {input.flaw.name}"
