# yaml-language-server: $schema=../../../generated/d20/purchases.schema.json
purchases:
  level:
    label: Next level
    values:
      next: first(tables.levels, step => step.position > level.position)
    requires:
      higher: { rule: has(next), message: "{name} has reached the last level." }
      earned: { rule: balances.xp >= next.xp ?? 0, message: "Level {next} needs {next.xp} XP." }
    effects:
      - { set: level, value: next ?? level }
    summary: Level {next}

  weapon:
    label: Weapon
    input:
      target: { type: choice, table: weapons, label: Weapon }
    cost: { gold: input.target.price }
    effects:
      - { append: weapons, value: input.target }
    summary: "{input.target}"

  armor:
    label: Armor
    description: It replaces what you wear.
    input:
      target: { type: choice, table: armors, label: Armor }
    requires:
      light: { rule: input.target.bonus <= class.heaviest, field: target, message: "A {class} cannot wear {input.target}." }
    cost: { gold: input.target.price }
    effects:
      - { set: armor, value: input.target }
    summary: "{input.target}"

  potion:
    label: Healing potion
    cost: { gold: settings.potion_price }
    effects:
      - { add: potions, value: 1 }
