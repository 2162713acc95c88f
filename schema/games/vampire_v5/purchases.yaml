# yaml-language-server: $schema=../../../generated/vampire_v5/purchases.schema.json
# `review: true` sends a purchase through the application queue, for what must be earned in the story.
purchases:
  attribute:
    label: Attribute
    review: false
    input:
      target: { type: choice, table: attributes, label: Attribute }
    values:
      level: attributes[input.target] + 1
    checks:
      price: { check: price, with: { purchase: attribute, level: level } }
    requires:
      room: &room
        rule: level <= settings.max_dots
        field: target
        message: Nothing goes past {settings.max_dots} dots.
    cost: &xp { xp: price.cost }
    effects:
      - set: attributes[input.target]
        value: level
    summary: &raised "{input.target} to {level}"

  skill:
    label: Skill
    review: false
    input:
      target: { type: choice, table: skills, label: Skill }
    values:
      level: skills[input.target] + 1
    checks:
      price: { check: price, with: { purchase: skill, level: level } }
    requires: { room: *room }
    cost: *xp
    effects:
      - set: skills[input.target]
        value: level
    summary: *raised

  specialty:
    label: Specialty
    review: false
    input:
      target: { type: choice, table: skills, label: Skill, offer: "skills[it] > 0" }
      name: &name { type: text, label: Name, max_length: 80 }
    checks:
      price: { check: price, with: { purchase: specialty } }
    requires:
      skill:
        rule: skills[input.target] > 0
        field: target
        message: A Specialty needs a dot in {input.target} first.
        house: [rule]
      new:
        rule: not any(specialties, known => known.skill == input.target and same_name(known.name, input.name))
        field: name
        message: "{name} already has that Specialty."
    cost: *xp
    effects:
      - { append: specialties, value: { skill: input.target, name: input.name } }
    summary: "{input.target} Specialty: {input.name}"

  discipline:
    label: Discipline
    description: The price depends on whether the Discipline belongs to the character's clan.
    review: true
    house: [review]
    input:
      target:
        type: choice
        table: disciplines
        label: Discipline
        offer: not it.clan_only or it in clan.disciplines
    values:
      level: disciplines[input.target] + 1
      rate: >-
        if(clan.clanless, tables.prices.caitiff_discipline,
        input.target in clan.disciplines, tables.prices.clan_discipline, tables.prices.other_discipline)
    checks:
      price: { check: price, with: { purchase: rate, level: level } }
    requires:
      room: *room
      clan_only:
        rule: not input.target.clan_only or input.target in clan.disciplines
        field: target
        message: A {clan} cannot learn {input.target}.
        house: [rule]
    cost: *xp
    effects:
      - set: disciplines[input.target]
        value: level
    summary: *raised

  power:
    label: Name a power
    description: Each dot of a Discipline brings one, of that level or lower, for no XP.
    review: false
    house: [description]
    input:
      name: *name
      discipline: { type: choice, table: disciplines, label: Discipline, offer: "disciplines[it] > 0" }
      level: { type: number, label: Level, min: 1 }
      rouses: { type: number, label: Rouse checks, max: 5, default: 0 }
    requires:
      room:
        rule: count(powers) < sum(disciplines)
        message: "{name} has a power for every Discipline dot."
    effects:
      - append: powers
        value: { name: input.name, discipline: input.discipline, level: input.level, rouses: input.rouses }
    summary: "Power: {input.name}"

  ritual:
    label: Blood Sorcery ritual
    review: false
    input: &named_level
      name: *name
      level: { type: number, label: Level, min: 1 }
    checks:
      price: { check: price, with: { purchase: ritual, level: input.level } }
    requires:
      discipline:
        rule: input.level <= disciplines.blood_sorcery
        field: level
        message: A level {input.level} ritual needs Blood Sorcery {input.level}.
        house: [rule]
      new:
        rule: not any(rituals, known => same_name(known.name, input.name))
        field: name
        message: "{name} already knows that ritual."
    cost: *xp
    effects:
      - { append: rituals, value: &learned { name: input.name, level: input.level } }
    summary: "Ritual: {input.name}"

  formula:
    label: Thin-Blood formula
    review: false
    input: *named_level
    checks:
      price: { check: price, with: { purchase: formula, level: input.level } }
    requires:
      discipline:
        rule: input.level <= disciplines.thin_blood_alchemy
        field: level
        message: A level {input.level} formula needs Thin-Blood Alchemy {input.level}.
        house: [rule]
      new:
        rule: not any(formulas, known => same_name(known.name, input.name))
        field: name
        message: "{name} already knows that formula."
    cost: *xp
    effects:
      - { append: formulas, value: *learned }
    summary: "Formula: {input.name}"

  advantage:
    label: Another dot of an Advantage
    review: false
    input:
      target: { type: entry, list: advantages, label: Advantage }
    values:
      level: input.target.dots + 1
    checks:
      price: { check: price, with: { purchase: advantage, level: level } }
    requires: { room: *room }
    cost: *xp
    effects:
      - set: advantages[input.target].dots
        value: level
    summary: "{input.target.name} to {level}"

  new_advantage:
    label: A new Advantage
    review: false
    input:
      name: *name
    checks:
      price: { check: price, with: { purchase: advantage } }
    cost: *xp
    effects:
      - { append: advantages, value: { name: input.name, dots: 1 } }
    summary: "New Advantage: {input.name}"

  blood_potency:
    label: Blood Potency
    review: true
    house: [review]
    values:
      level: blood_potency + 1
    checks:
      price: { check: price, with: { purchase: blood_potency, level: level } }
    requires:
      room:
        rule: level <= settings.max_blood_potency
        message: Blood Potency stops at {settings.max_blood_potency}.
    cost: *xp
    effects:
      - { set: blood_potency, value: level }
    summary: Blood Potency to {level}
