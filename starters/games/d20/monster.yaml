# yaml-language-server: $schema=../../../generated/d20/monster.schema.json
# Each of these stands in for the derived value of the same id, so a monster needs no class or scores.
monster:
  max_hp: { type: number, label: Hit points, min: 1 }
  defense: { type: number, label: Defense }
  attack: { type: number, label: Attack bonus, min: -5, default: 0 }
  damage: { type: text, label: Damage dice, dice: true }
  damage_bonus: { type: number, label: Damage bonus, min: -5, default: 0 }
  speed: { type: number, label: Initiative and dodging, min: -5, default: 0 }
