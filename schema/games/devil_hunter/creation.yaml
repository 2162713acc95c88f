# yaml-language-server: $schema=../../../generated/devil_hunter/creation.schema.json
# The highest starting stat and skill tier come from gates.yaml, which binds new characters too.
creation:
  stat_points:
    label: Stat points
    spent: sum(stats)
    limit: origin.stat_points
    exact: true
    field: stats
    message: A {origin} spends exactly {origin.stat_points} stat points, and these add up to {sum(stats)}.
    house: [exact]
  lowest_stat:
    label: Lowest stat
    each: stats
    rule: it >= settings.min_starting_stat
    field: stats
    message: "{key} is {it}, and every stat starts at {settings.min_starting_stat} or more."
    house: [rule]
  skill_dp:
    label: Skill DP
    description: Whatever is left over becomes the character's first DP.
    spent: derived.skill_dp
    limit: origin.skill_dp
    field: skills
    message: >-
      These skills cost {derived.skill_dp} DP, counting every tier on the way, and a {origin} has
      {origin.skill_dp}.
    house: [limit]
  starting_potency:
    label: Starting Devil Potency
    rule: >-
      not has(potency) or not has(origin.min_potency)
      or (potency ?? 0 >= origin.min_potency ?? 0 and potency ?? 0 <= origin.max_potency ?? potency ?? 0)
    field: potency
    message: A {origin} starts with Devil Potency from {origin.min_potency} to {origin.max_potency}.
    house: [rule]
  weapon_count:
    label: Weapons
    spent: count(weapons, weapon => not weapon.innate)
    limit: settings.starting_weapons
    field: weapons
    message: A new character brings up to {settings.starting_weapons} weapons.
    house: [limit]
  restricted_weapons:
    label: No restricted weapons
    each: weapons
    rule: not it.restricted
    field: weapons
    message: The {it} is restricted, so it has to come from an event or from staff.
    house: [rule]
  restricted_armor:
    label: No restricted armor
    rule: not (armor.restricted ?? false)
    field: armor
    message: "{armor} is restricted, so it has to come from an event or from staff."
    house: [rule]
