# yaml-language-server: $schema=../../../generated/devil_hunter/purchases.schema.json
purchases:
  skill:
    label: Skill tier
    description: Raise a skill by one tier.
    input:
      target: { type: choice, table: skills, label: Skill }
    values:
      tier: first(tables.skill_tiers, step => step.position > skills[input.target].position ?? -1)
    requires:
      higher_tier:
        rule: has(tier)
        field: target
        message: "{input.target} is already {skills[input.target]}, the highest tier."
      breakthrough:
        rule: tier.breakthrough ?? 0 <= breakthrough.position
        field: target
        message: >-
          {tier} needs Breakthrough
          {first(tables.breakthroughs, step => step.position == tier.breakthrough)}.
    cost:
      dp: tier.cost ?? 0
    effects:
      - set: skills[input.target]
        value: tier
    summary: "{input.target} to {tier}"
    house: [cost]

  stat:
    label: Stat point
    description: Raise a stat by one. The price is that of the lowest ceiling which holds the new value.
    input:
      target: { type: choice, table: stats, label: Stat }
    values:
      raised: stats[input.target] + 1
      bracket: first(tables.breakthroughs, step => step.stat_ceiling >= raised)
    requires:
      highest:
        rule: has(bracket)
        field: target
        message: "{input.target} is already {stats[input.target]}, as high as a stat goes."
      ceiling:
        rule: not has(bracket) or raised <= breakthrough.stat_ceiling
        field: target
        message: Raising {input.target} past {breakthrough.stat_ceiling} needs Breakthrough {bracket}.
    cost:
      dp: bracket.stat_cost ?? 0
    effects:
      - set: stats[input.target]
        value: raised
    summary: "{input.target} to {raised}"
    house: [cost]
