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

  correct_lineage:
    label: Correct the predator type or generation
    description: Nothing else on the sheet follows.
    input:
      predator: { type: choice, table: predator_types, label: Predator type, optional: true }
      generation: { type: number, label: Generation, min: 1, optional: true }
    effects:
      - { set: predator, value: input.predator, when: has(input.predator) }
      - { set: generation, value: input.generation, when: has(input.generation) }
    summary: Predator type or generation corrected

  remove_power:
    label: Remove a power
    input:
      power: { type: entry, list: powers, label: Power }
    effects:
      - { remove: powers, value: input.power }
    summary: "Power removed: {input.power.name}"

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

  remove_flaw:
    label: Remove a Flaw
    input:
      flaw: { type: entry, list: flaws, label: Flaw }
    effects:
      - { remove: flaws, value: input.flaw }
    summary: "Flaw removed: {input.flaw.name}"
