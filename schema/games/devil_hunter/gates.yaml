# yaml-language-server: $schema=../../../generated/devil_hunter/gates.schema.json
gates:
  stat_ceiling:
    label: Stat ceiling
    each: stats
    rule: it <= breakthrough.stat_ceiling
    field: stats
    message: "{key} {it} is above {breakthrough.stat_ceiling}, the ceiling at Breakthrough {breakthrough}."
  skill_tier:
    label: Skill tiers need their Breakthrough
    each: skills
    rule: it.breakthrough <= breakthrough.position
    field: skills
    message: >-
      {it} in {key} needs Breakthrough
      {first(tables.breakthroughs, step => step.position == it.breakthrough)}.
  strife_threshold:
    label: A Breakthrough needs its Strife
    rule: balances.strife >= breakthrough.strife
    field: breakthrough
    message: Breakthrough {breakthrough} needs {breakthrough.strife} Strife, and there is only {balances.strife}.

  potency_needed:
    label: Devil Potency for those born with it
    rule: has(potency) or not has(origin.min_potency)
    field: potency
    message: A {origin} needs Devil Potency, which starts from {origin.min_potency} to {origin.max_potency}.
  potency_allowed:
    label: No Devil Potency for the rest
    rule: has(origin.min_potency) or not has(potency)
    field: potency
    message: A {origin} has no Devil Potency, so leave it empty.

  armor_owned:
    label: Armor worn is armor owned
    rule: not has(armor) or any(armor_owned, piece => piece == armor)
    field: armor
    message: "{armor} cannot be worn without owning it. Change armor first."

  ability_budget:
    label: Abilities fit their rank
    each: abilities
    rule: >-
      it.points <= if(it.kind == "technique", it.rank.technique_budget,
      it.kind == "devil_power", it.rank.devil_power_budget, it.rank.contract_budget)
    field: abilities
    message: "{it.name} has {it.points} points, more than a rank {it.rank} {it.kind} may have."
  technique_rank:
    label: Techniques need their Breakthrough
    each: abilities
    rule: it.kind != "technique" or it.rank.breakthrough <= breakthrough.position
    field: abilities
    message: >-
      {it.name} is a rank {it.rank} Technique, which needs Breakthrough
      {first(tables.breakthroughs, step => step.position == it.rank.breakthrough)}.
    house: [rule]
  devil_power_rank:
    label: Devil Powers need their Potency
    each: abilities
    rule: it.kind != "devil_power" or potency ?? 0 >= it.rank.min_potency
    field: abilities
    message: "{it.name} is a rank {it.rank} Devil Power, which needs Devil Potency {it.rank.min_potency}."
    house: [rule]
  contract_holder:
    label: Who may hold a Contract
    each: abilities
    rule: it.kind != "contract" or origin.contracts
    field: abilities
    message: "{it.name} is a Contract, and a {origin} cannot hold one."
    house: [rule]
  contract_potency:
    label: Contract Potency fits its rank
    each: abilities
    rule: >-
      it.kind != "contract"
      or (it.potency ?? 0 >= it.rank.min_potency and it.potency ?? 0 <= it.rank.max_potency)
    field: abilities
    message: >-
      {it.name} is a rank {it.rank} Contract, so its Potency is from {it.rank.min_potency} to
      {it.rank.max_potency}.
    house: [rule]
  blood_cost:
    label: A Blood cost needs Blood
    each: abilities
    rule: it.blood == 0 or derived.max_blood > 0
    field: abilities
    message: "{it.name} costs Blood, which only a character with Devil Potency has."
    house: [rule]
