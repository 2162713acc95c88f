# yaml-language-server: $schema=../../../generated/d20/corrections.schema.json
corrections:
  correct_score:
    label: Correct a score
    input:
      ability: { type: choice, table: abilities, label: Ability }
      value: { type: number, label: Should be }
    effects:
      - { set: "scores[input.ability]", value: input.value }

  correct_hp:
    label: Correct hit points
    input:
      value: { type: number, label: Should be }
    effects:
      - { set: hp, value: input.value }

  correct_slots:
    label: Correct spell slots
    input:
      value: { type: number, label: Should be }
    effects:
      - { set: slots, value: input.value }

  correct_class:
    label: Correct the class
    input:
      value: { type: choice, table: classes, label: Should be }
    effects:
      - { set: class, value: input.value }

  correct_level:
    label: Correct the level
    input:
      value: { type: choice, table: levels, label: Should be }
    effects:
      - { set: level, value: input.value }

  correct_winded:
    label: Correct the short rest
    input:
      value: { type: flag, label: Has had a short rest }
    effects:
      - { set: winded, value: input.value }

  grant_weapon:
    label: Grant a weapon
    input:
      weapon: { type: choice, table: weapons, label: Weapon }
    effects:
      - { append: weapons, value: input.weapon }

  remove_weapon:
    label: Remove a weapon
    input:
      weapon: { type: choice, table: weapons, label: Weapon, offer: it in weapons }
    effects:
      - { remove: weapons, value: input.weapon }

  correct_wielded:
    label: Correct the weapon in hand
    input:
      value: { type: choice, table: weapons, label: Should be }
    effects:
      - { set: wielded, value: input.value }

  correct_armor:
    label: Correct the armor
    input:
      value: { type: choice, table: armors, label: Should be, description: Empty for none., optional: true }
    effects:
      - { set: armor, value: input.value }

  correct_potions:
    label: Correct potions
    input:
      value: { type: number, label: Should be }
    effects:
      - { set: potions, value: input.value }
