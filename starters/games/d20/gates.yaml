# yaml-language-server: $schema=../../../generated/d20/gates.schema.json
gates:
  wielded:
    label: The weapon in hand is owned
    rule: wielded in weapons
    field: wielded
    message: "{name} is wielding the {wielded}. Take up another weapon first."
  level:
    label: A level needs its XP
    rule: balances.xp >= level.xp
    field: level
    message: Level {level} needs {level.xp} XP.
