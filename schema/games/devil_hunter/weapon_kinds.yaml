# yaml-language-server: $schema=../../../generated/devil_hunter/weapon_kinds.schema.json
weapon_kinds:
  melee: { label: Melee, skill: close_combat, stat: str, strenuous: true, house: [strenuous] }
  firearm: { label: Firearm, skill: marksmanship }
