# yaml-language-server: $schema=../../../generated/bloodsuckers/creation.schema.json
creation:
  trait_spread:
    label: Trait ratings
    rule: sorted(traits) == sorted(tables.spreads.traits.ratings)
    field: traits
    message: Rate your Traits {tables.spreads.traits.ratings}, in any order.
    house: [rule]
  skill_spread:
    label: Skill bonuses
    rule: sorted(each(skills, skill => skill.bonus)) == sorted(tables.spreads.skills.ratings)
    field: skills
    message: Name {count(tables.spreads.skills.ratings)} Skills, with the bonuses {tables.spreads.skills.ratings}.
    house: [rule]
  idle_powers:
    label: Powers start at rest
    rule: not any(powers, power => power.active)
    field: powers
    message: A new vampire's powers are not active.
  true_memories:
    label: Memories start whole
    rule: all(memories, memory => memory.state == "intact" and not memory.lie)
    field: memories
    message: A new vampire's Memories are all true and intact.
