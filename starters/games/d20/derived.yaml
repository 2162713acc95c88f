# yaml-language-server: $schema=../../../generated/d20/derived.schema.json
derived:
  modifiers: { label: Modifiers, section: Abilities, each: scores, value: floor((it - 10) / 2) }
  max_hp:
    label: Most hit points
    section: Condition
    value: (level.position + 1) * max(1, class.hp + derived.modifiers.vigor)
  max_slots:
    { label: Most spell slots, section: Condition, when: has(class.casts_with), value: "if(has(class.casts_with), level.slots, 0)" }
  defense: { label: Defense, section: Fighting, value: 10 + derived.modifiers.agility + armor.bonus ?? 0 }
  speed: { label: Initiative and dodging, section: Fighting, value: derived.modifiers.agility }
  attack: { label: Attack bonus, section: Fighting, value: "derived.modifiers[wielded.ability] + level.training" }
  damage: { label: Damage dice, section: Fighting, value: wielded.damage }
  damage_bonus: { label: Damage bonus, section: Fighting, value: "derived.modifiers[wielded.ability]" }
  spell_target:
    label: To dodge a spell
    section: Fighting
    when: has(class.casts_with)
    value: 8 + level.training + derived.modifiers[class.casts_with] ?? 0
