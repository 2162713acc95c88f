# yaml-language-server: $schema=../../../generated/vampire_v5/gates.schema.json
gates:
  health_fits:
    label: Damage fits the Health track
    rule: health.superficial + health.aggravated <= derived.health
    field: health
    message: More Health is marked than {derived.health} boxes can hold. Heal some first.
  willpower_fits:
    label: Damage fits the Willpower track
    rule: willpower.superficial + willpower.aggravated <= derived.willpower
    field: willpower
    message: More Willpower is marked than {derived.willpower} boxes can hold. Heal some first.
  clan_only:
    label: Disciplines kept to one clan
    each: disciplines
    rule: it == 0 or not key.clan_only or key in clan.disciplines
    field: disciplines
    message: A {clan} cannot learn {key}.
    house: [rule]
  specialty_skill:
    label: A Specialty needs its Skill
    each: specialties
    rule: skills[it.skill] > 0
    field: specialties
    message: The Specialty {it.name} needs a dot in {it.skill}.
    house: [rule]
  ritual_level:
    label: Rituals need Blood Sorcery
    each: rituals
    rule: it.level <= disciplines.blood_sorcery
    field: rituals
    message: The ritual {it.name} needs Blood Sorcery {it.level}.
    house: [rule]
  formula_level:
    label: Formulas need Thin-Blood Alchemy
    each: formulas
    rule: it.level <= disciplines.thin_blood_alchemy
    field: formulas
    message: The formula {it.name} needs Thin-Blood Alchemy {it.level}.
    house: [rule]
  power_level:
    label: Powers need their Discipline
    each: powers
    rule: >-
      it.level <= disciplines[it.discipline]
      and count(powers, other => other.discipline == it.discipline) <= disciplines[it.discipline]
    field: powers
    message: "{it.name} needs {it.discipline} {it.level}, and each dot of a Discipline gives one power."
    house: [rule]
