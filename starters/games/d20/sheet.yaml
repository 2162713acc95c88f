# yaml-language-server: $schema=../../../generated/d20/sheet.schema.json
sheet:
  name: { type: text, label: Name, section: Identity, max_length: 80, descriptive: true }
  class: { type: choice, table: classes, label: Class, section: Identity }
  level: { type: choice, table: levels, label: Level, section: Identity, default: first, earned: true }
  scores: { type: map, table: abilities, label: Scores, section: Abilities, of: { type: number, min: 3, max: 20 } }

  hp: { type: track, label: Hit points, section: Condition, size: derived.max_hp, start: derived.max_hp }
  slots: { type: track, label: Spell slots, section: Condition, size: derived.max_slots, start: derived.max_slots }
  winded: { type: flag, label: Has had a short rest, section: Condition, default: false, earned: true }

  weapons:
    { type: list, label: Weapons, section: Gear, start: "[tables.weapons.staff]", of: { type: choice, table: weapons } }
  wielded: { type: choice, table: weapons, label: In hand, section: Gear, default: staff, earned: true }
  armor: { type: choice, table: armors, label: Armor, section: Gear, optional: true, earned: true }
  potions: { type: number, label: Potions, section: Gear, default: 0, earned: true }

  background: { type: text, label: Background, section: Story, paragraph: true, optional: true, descriptive: true }
