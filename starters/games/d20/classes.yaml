# yaml-language-server: $schema=../../../generated/d20/classes.schema.json
classes:
  warrior: { label: Warrior, hp: 10, heaviest: 6 }
  thief: { label: Thief, hp: 8, heaviest: 2 }
  priest: { label: Priest, hp: 8, heaviest: 4, casts_with: faith }
  mage: { label: Mage, hp: 6, heaviest: 0, casts_with: wits }
