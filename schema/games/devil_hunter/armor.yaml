# yaml-language-server: $schema=../../../generated/devil_hunter/armor.schema.json
armor:
  reinforced_clothing: { label: Reinforced Clothing, resistance: 2 }
  light_armor: { label: Light Armor, resistance: 4 }
  tactical_armor: { label: Tactical Armor, resistance: 7, restricted: true, house: [restricted] }
  heavy_armor: { label: Heavy Armor, resistance: 10, restricted: true, house: [restricted] }
