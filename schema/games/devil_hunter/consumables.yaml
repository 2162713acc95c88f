# yaml-language-server: $schema=../../../generated/devil_hunter/consumables.schema.json
consumables:
  first_aid_kit: { label: First Aid Kit, heals: minor, house: [label, heals] }
  trauma_kit: { label: Trauma Kit, heals: moderate, house: [label, heals] }
  blood_pack: { label: Blood Pack, blood: 5, house: [label, blood] }
