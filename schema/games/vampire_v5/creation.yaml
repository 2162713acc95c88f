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
    rule: sorted(filter(disciplines, dots => dots > 0)) == sorted(clan.starting_dots)
    field: disciplines
    message: >-
      A {clan} starts with
      {if(count(clan.starting_dots) == 0, "no Disciplines", "Disciplines at these dots: ")}{clan.starting_dots}.
    common: [rule]
  clan_disciplines:
    label: Clan Disciplines
    each: disciplines
    rule: it == 0 or clan.clanless or key in clan.disciplines
    field: disciplines
    message: "{key} is not open to a new {clan}, whose clan has {clan.disciplines}."
    common: [rule]
  advantages:
    label: Advantage dots
    spent: sum(advantages, advantage => advantage.dots)
    limit: settings.advantage_dots
    exact: true
    field: advantages
    message: Take exactly {settings.advantage_dots} dots of Advantages.
    common: [limit]
  flaws:
    label: Flaw dots
    spent: sum(flaws, flaw => flaw.dots)
    limit: settings.flaw_dots
    exact: true
    field: flaws
    message: Take exactly {settings.flaw_dots} dots of Flaws.
    common: [limit]
