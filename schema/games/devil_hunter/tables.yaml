# yaml-language-server: $schema=../../../generated/devil_hunter/tables.schema.json
tables:
  stats:
    label: Stats
    topic: Characters
    required: [str, agi, tec, dur, end, wil]

  origins:
    label: Origins
    topic: Characters
    description: What a character starts with.
    columns:
      stat_points: { type: number, label: Stat points, house: [label] }
      skill_dp: { type: number, label: Skill DP, house: [label] }
      technique_points: { type: number, label: Technique points, house: [label] }
      devil_power_points: { type: number, label: Devil Power points, house: [label] }
      min_potency: { type: number, label: Lowest starting Potency, optional: true, house: [label] }
      max_potency: { type: number, label: Highest starting Potency, optional: true, house: [label] }
      contracts: { type: flag, label: May hold a Contract, default: false }

  skills:
    label: Skills
    topic: Skills
    required: [close_combat, mobility, medicine, nerve]
    columns:
      stat: { type: choice, table: stats, label: Usual stat, optional: true }
      strenuous: { type: flag, label: Strenuous, default: false }

  skill_tiers:
    label: Skill tiers
    topic: Skills
    description: Tiers are bought in order, and each price is for one step. Untrained adds nothing.
    house: [description]
    columns:
      cost: { type: number, label: DP }
      bonus: { type: number, label: Bonus }
      breakthrough: { type: number, label: Breakthroughs needed }

  breakthroughs:
    label: Breakthroughs
    topic: Characters
    description: Taken in order, by application. Strife is a threshold and is never spent.
    house: [description]
    required: [zero]
    columns:
      strife: { type: number, label: Strife needed }
      stat_ceiling: { type: number, label: Stat ceiling }
      stat_cost: { type: number, label: DP for a stat point up to this ceiling }

  weapon_kinds:
    label: Kinds of weapon
    topic: Equipment
    required: [melee, firearm]
    columns:
      skill: { type: choice, table: skills, label: Skill }
      stat: { type: choice, table: stats, label: Stat added to impact, optional: true }
      strenuous: { type: flag, label: Strenuous, default: false }

  weapons:
    label: Weapons
    topic: Equipment
    description: A melee weapon adds its impact to STR. A firearm's power stands alone.
    columns:
      kind: { type: choice, table: weapon_kinds, label: Kind }
      impact: { type: number, label: Impact, optional: true }
      power: { type: number, label: Power, optional: true }
      range: { type: choice, table: ranges, label: Range }
      restricted: &restricted
        type: flag
        label: Restricted
        description: Comes only from events and staff.
        default: false
      innate: { type: flag, label: Always available, default: false }
    requires:
      force:
        rule: has(it.impact) or has(it.power) or not (it.kind.id in ["melee", "firearm"])
        message: "{it} needs an impact, or a power if it is a firearm."

  armor:
    label: Armor
    topic: Equipment
    description: One is worn at a time. It counts against every attack and is changed between fights.
    house: [description]
    columns:
      resistance: { type: number, label: Resistance }
      restricted: *restricted

  items:
    label: Items
    topic: Equipment
    union: [weapons, armor]

  consumables:
    label: Consumables
    topic: Equipment
    description: Events hand them out, and each is used once, outside a fight.
    house: [description]
    columns:
      blood: { type: number, label: Blood restored, default: 0 }
      heals: { type: choice, table: severities, label: Heals one injury up to, optional: true }

  ability_kinds:
    label: Kinds of ability
    topic: Abilities
    required: [technique, devil_power, contract]
    columns:
      stat: { type: choice, table: stats, label: Stat added to impact, optional: true }
      strenuous: { type: flag, label: Strenuous, default: false }

  ranks:
    label: Ability ranks
    topic: Abilities
    description: What an ability of each rank may cost and do.
    columns:
      technique_budget: { type: number, label: Technique budget, house: [label] }
      devil_power_budget: { type: number, label: Devil Power budget, house: [label] }
      contract_budget: { type: number, label: Contract budget, house: [label] }
      min_potency: { type: number, label: Potency from, house: [label] }
      max_potency: { type: number, label: Potency to, house: [label] }
      breakthrough: { type: number, label: Breakthroughs that a Technique needs }

  action_types:
    label: Action types
    topic: Fights
    required: [major, minor, reaction]
    columns:
      points: { type: number, label: Ability points }
      per_round: { type: number, label: Each round }

  ranges:
    label: Range bands
    topic: Fights
    description: The bands form a line. The distance between two actors is the gap between theirs.
    house: [description]
    required: [engaged]
    columns:
      points: { type: number, label: Ability points }

  risks:
    label: Risk levels
    topic: Fights
    required: [narrative, combat, lethal, event_lethal]
    columns:
      acknowledgement: { type: flag, label: Each owner acknowledges it, default: false }
      injuries: { type: flag, label: Injuries last without consent, default: false }
      death: { type: flag, label: Characters can die, default: false }
      staff_only: { type: flag, label: Only staff create it, default: false }
      needs_event: { type: flag, label: Needs an announced event, default: false }

  defenses:
    label: Defenses
    topic: Fights
    required: [passive, dodge, parry]
    columns:
      action: { type: choice, table: action_types, label: Costs, optional: true }

  hit_qualities:
    label: Hit quality
    topic: Fights
    description: Found from accuracy minus defense.
    bands: true
    columns:
      hits: { type: flag, label: Lands, default: true }
      impact: { type: number, label: Impact }

  locations:
    label: Called shots
    topic: Fights
    required: [torso]
    columns:
      accuracy: { type: number, label: Accuracy, min: -100 }
      impact: { type: number, label: Impact }

  severities:
    label: Injuries
    topic: Harm and fear
    description: Found from final impact. Blood heals an injury only if it has a Blood cost, and rest only if it has days.
    bands: true
    columns:
      load: { type: number, label: Wound load }
      blood: { type: number, label: Blood to regenerate it, optional: true, house: [label] }
      rest_days: { type: number, label: Days until rest clears it, optional: true }
      dying: { type: flag, label: Starts Dying, default: false }
      incapacitates: { type: flag, label: Incapacitates until healed, default: false }

  conditions:
    label: Conditions
    topic: Harm and fear
    description: >-
      A duration of N rounds ends with the bearer's Nth turn after it began. A condition does not
      stack: it starts afresh, and keeps the worse injury.
    house: [description]
    required:
      - staggered
      - prone
      - restrained
      - disarmed
      - shaken
      - frightened
      - panicked
      - bleeding
      - burning
      - stunned
      - fatigued
      - exhausted
      - dying
    columns:
      points: { type: number, label: Ability points, optional: true }
      rounds: { type: number, label: Rounds, min: 1, optional: true }
      pinned: { type: flag, label: No Move and no active dodge, default: false }
      defense: { type: number, label: To any defense, min: -100, optional: true }
      passive_dodge: { type: number, label: To passive dodge, min: -100, optional: true }
      melee_against: { type: number, label: To melee attacks on it, min: -100, optional: true }
      attack_on_source: { type: number, label: To attacks on the source, min: -100, optional: true }
      strenuous: { type: number, label: To strenuous checks, min: -100, optional: true }
      stamina_percent: { type: number, label: At this % of Stamina or less, optional: true }
      injury: { type: choice, table: severities, label: Injury each turn, optional: true }

  pressures:
    label: Fear pressures
    topic: Harm and fear
    columns:
      target: { type: number, label: Total to meet }

  fear_results:
    label: Fear results
    topic: Harm and fear
    description: Found from how far the total falls short of the pressure.
    bands: true
    columns:
      condition: { type: choice, table: conditions, label: Condition, optional: true }

  blood_levels:
    label: Blood in words
    topic: Characters
    description: What others see in place of exact Blood, found from the percentage left.
    bands: true
