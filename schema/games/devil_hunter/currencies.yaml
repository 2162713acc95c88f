# yaml-language-server: $schema=../../../generated/devil_hunter/currencies.schema.json
currencies:
  dp:
    label: DP
    description: Earned in scenes and events, and spent on skills, stats and abilities.
    opening: max(0, origin.skill_dp - derived.skill_dp)
    visibility: owner_and_staff
    house: [opening, visibility]
  strife:
    label: Strife
    description: Earned only in events. It opens Breakthroughs and is never spent.
    events_only: true
    visibility: owner_and_staff
    house: [events_only, visibility]
