# yaml-language-server: $schema=../../../generated/vampire_v5/creation.schema.json
creation:
  vampire:
    label: A vampire
    rule: not clan.mortal
    field: clan
    message: Only the Storyteller's characters are mortal. Choose a clan.
  attribute_spread:
    label: Attribute spread
    rule: any(tables.attribute_spreads, spread => sorted(spread.dots) == sorted(attributes))
    field: attributes
    message: >-
      Place these dots in any order: {first(tables.attribute_spreads).dots}. You have
      {sorted(attributes)}.
    common: [rule]
  skill_spread:
    label: Skill spread
    rule: >-
      any(tables.skill_spreads, spread =>
      sorted(spread.dots) == sorted(filter(skills, dots => dots > 0)))
    field: skills
    message: >-
      Skills follow one spread: {tables.skill_spreads.broad} ({tables.skill_spreads.broad.dots}),
      {tables.skill_spreads.balanced} ({tables.skill_spreads.balanced.dots}) or
      {tables.skill_spreads.focused} ({tables.skill_spreads.focused.dots}).
    common: [rule]
  discipline_dots:
    label: Discipline dots
    description: A predator type adds one more dot, which may lie outside the clan.
    rule: >-
      if(has(predator),
      any(predator.disciplines ?? [], extra =>
      sorted(filter(each(disciplines, (dots, id) => dots - if(id == extra, 1, 0)), dots => dots != 0))
      == sorted(clan.starting_dots)
      and all(disciplines, (dots, id) => dots <= if(id == extra, 1, 0) or clan.clanless or id in clan.disciplines)),
      sorted(filter(disciplines, dots => dots > 0)) == sorted(clan.starting_dots))
    field: disciplines
    message: >-
      A {clan} starts with
      {if(count(clan.starting_dots) == 0, "no Disciplines", "Disciplines at these dots: ")}{clan.starting_dots}{if(has(predator),
      ", and one more dot in one of ", "")}{predator.disciplines}.
    common: [rule]
  clan_disciplines:
    label: Clan Disciplines
    each: disciplines
    rule: >-
      it == 0 or clan.clanless or key in clan.disciplines
      or (it == 1 and key in predator.disciplines ?? [] and key != "blood_sorcery")
    field: disciplines
    message: "{key} is not open to a new {clan}, whose clan has {clan.disciplines}."
    common: [rule]
  predator_type:
    label: A predator type needs Disciplines
    rule: not has(predator) or count(clan.starting_dots) > 0
    field: predator
    message: A new {clan} has no predator type.
    house: [rule]
  generation:
    label: A young vampire
    rule: >-
      not has(generation) or (generation ?? 0 >= settings.lowest_generation
      and (generation ?? 0 >= settings.thin_generation) == (clan.blood_potency == 0))
    field: generation
    message: >-
      A new vampire's generation is {settings.lowest_generation} to {settings.thin_generation - 1}, or
      {settings.thin_generation} and up for a Thin-blood.
    house: [rule]
  specialties:
    label: Specialties
    description: One in each Skill that comes with one, and one from the predator type, are not counted.
    spent: >-
      sum(tables.skills, skill => max(0, count(specialties, one => one.skill == skill) - if(skill.free_specialty, 1, 0)))
      - if(any(predator.skills ?? [], skill =>
      count(specialties, one => one.skill == skill) > if(skill.free_specialty, 1, 0)), 1, 0)
    limit: settings.starting_specialties
    field: specialties
    message: >-
      Take {settings.starting_specialties} Specialty of your choice, and one each in
      {filter(tables.skills, skill => skill.free_specialty)} if you have them. A predator type adds one of its own.
    common: [limit, spent]
  advantages:
    label: Advantage dots
    spent: sum(advantages, advantage => advantage.dots)
    limit: settings.advantage_dots + predator.advantages ?? 0
    exact: true
    field: advantages
    message: Take exactly {settings.advantage_dots + predator.advantages ?? 0} dots of Advantages.
    common: [limit]
  flaws:
    label: Flaw dots
    spent: sum(flaws, flaw => flaw.dots)
    limit: settings.flaw_dots + predator.flaws ?? 0
    exact: true
    field: flaws
    message: Take exactly {settings.flaw_dots + predator.flaws ?? 0} dots of Flaws.
    common: [limit]
