# yaml-language-server: $schema=../../../generated/d20/spells.schema.json
spells:
  mend: { label: Mend, class: priest, level: 1, dice: 1d8+2, heals: true }
  smite: { label: Smite, class: priest, level: 1, dice: 2d6 }
  prayer: { label: Prayer, class: priest, level: 3, dice: 1d8+2, heals: true, targets: 3 }
  spark: { label: Spark, class: mage, level: 1, dice: 2d8 }
  flame_wave: { label: Flame wave, class: mage, level: 3, dice: 3d6, targets: 3 }
