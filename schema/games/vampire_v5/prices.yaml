# yaml-language-server: $schema=../../../generated/vampire_v5/prices.schema.json
prices:
  attribute: { label: Attribute, per_level: 5 }
  skill: { label: Skill, per_level: 3 }
  specialty: { label: Specialty, flat: 3 }
  clan_discipline: { label: Clan Discipline, per_level: 5 }
  other_discipline: { label: Other Discipline, per_level: 7 }
  caitiff_discipline: { label: Caitiff Discipline, per_level: 6 }
  ritual: { label: Blood Sorcery ritual, per_level: 3 }
  formula: { label: Thin-Blood formula, per_level: 3 }
  advantage: { label: Advantage dot, flat: 3 }
  blood_potency: { label: Blood Potency, per_level: 10 }
