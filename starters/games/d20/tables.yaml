# yaml-language-server: $schema=../../../generated/d20/tables.schema.json
tables:
  abilities:
    label: Abilities
    topic: Characters
    required: [strength, agility, vigor]

  classes:
    label: Classes
    topic: Characters
    columns:
      hp: { type: number, label: Hit points each level }
      heaviest: { type: number, label: Heaviest armor }
      casts_with: { type: choice, table: abilities, label: Casts with, optional: true }

  levels:
    label: Levels
    topic: Characters
    columns:
      xp: { type: number, label: XP needed }
      training: { type: number, label: Training bonus }
      slots: { type: number, label: Spell slots }

  weapons:
    label: Weapons
    topic: Equipment
    columns:
      damage: { type: text, label: Damage, dice: true }
      ability: { type: choice, table: abilities, label: Ability }
      price: { type: number, label: Price }

  armors:
    label: Armor
    topic: Equipment
    columns:
      bonus: { type: number, label: Armor bonus }
      price: { type: number, label: Price }

  spells:
    label: Spells
    topic: Fights
    columns:
      class: { type: choice, table: classes, label: Class }
      level: { type: number, label: From level }
      dice: { type: text, label: Dice, dice: true }
      heals: { type: flag, label: Heals, default: false }
      targets: { type: number, label: Most targets, default: 1 }

  risks:
    label: Kinds of fight
    topic: Fights
    columns:
      injuries: { type: flag, label: Harm lasts, default: false }
      death: { type: flag, label: Characters can die, default: false }
      acknowledgement: { type: flag, label: Each player accepts it first, default: false }
      staff_only: { type: flag, label: Only staff open one, default: false }
