# yaml-language-server: $schema=../../../generated/devil_hunter/applications.schema.json
applications:
  character:
    label: Character
    description: Bring a new hunter, Fiend or Devil into the game.
    input:
      context: &context
        type: text
        label: Notes for the reviewer
        paragraph: true
        optional: true
        visibility: owner_and_staff

  technique:
    label: Technique
    description: >-
      Design a trained move, or rework one that you have. Unspent Technique points pay first, then DP.
      A cheaper revision gives back DP first, then Technique points.
    house: [cost]
    input: &design
      revises: &revises
        type: entry
        list: abilities
        label: Revises
        description: Pick an ability to rework or rank up. Leave it empty for a new one.
        optional: true
        offer: it.kind == "technique"
      name: { type: text, label: Name, max_length: 80 }
      rank: { type: choice, table: ranks, label: Rank }
      skill: { type: choice, table: skills, label: Rolls with }
      action: { type: choice, table: action_types, label: Action }
      range: { type: choice, table: ranges, label: Range }
      impact: { type: number, label: Impact, default: 0 }
      accuracy: { type: number, label: Accuracy, default: 0 }
      conditions:
        type: list
        label: Conditions on a hit
        unique: true
        of: { type: choice, table: conditions, offer: has(it.points) }
      stamina: { type: number, label: Stamina cost, default: 0 }
      blood: { type: number, label: Blood cost, default: 0 }
      custom_effect:
        type: text
        label: Custom effect
        description: Anything the parts above cannot say. In a fight, a manager resolves it.
        paragraph: true
        optional: true
      custom_points:
        type: number
        label: Points for the custom effect
        description: Your proposal, which the reviewer accepts by approving.
        default: 0
      visibility:
        type: choice
        table: visibilities
        label: Shown to
        default: owner_and_staff
        offer: it != "staff_only"
      description: { type: text, label: Description, paragraph: true, optional: true }
      context: *context
    checks:
      design:
        check: ability_budget
        with: &parts
          kind: ability_kind
          rank: input.rank
          action: input.action
          range: input.range
          impact: input.impact
          accuracy: input.accuracy
          conditions: filter(input.conditions, state => has(state.points))
          stamina: input.stamina
          blood: input.blood
          custom_points: input.custom_points
    values: &payment
      ability_kind: tables.ability_kinds.technique
      unspent: technique_points
      added: max(0, design.points - input.revises.points ?? 0)
      dropped: max(0, input.revises.points ?? 0 - design.points)
      bought_before: input.revises.points ?? 0 - input.revises.origin_points ?? 0
      sold_back: min(dropped, bought_before)
      origin_points: &points
        label: Technique points to pay
        value: min(added, unspent) - (dropped - sold_back)
      dp:
        label: DP to pay
        value: >-
          max(0, added - unspent) * settings.dp_per_ability_point
          - floor(input.revises.dp_paid ?? 0 * sold_back / max(1, bought_before))
    requires:
      <<: &sound_design
        same_kind:
          rule: not has(input.revises) or input.revises.kind == ability_kind
          field: revises
          message: That ability is a {input.revises.kind}, so it cannot be revised as a {ability_kind}.
        budget:
          label: Ability points
          spent: design.points
          limit: design.budget
          field: rank
          message: >-
            This design costs {design.points} points, and a rank {input.rank} {ability_kind} may have
            {design.budget}.
        conditions:
          each: input.conditions
          rule: has(it.points)
          field: conditions
          message: An ability cannot apply {it}. Describe it as a custom effect instead.
          house: [rule]
        custom_effect:
          rule: input.custom_points == 0 or has(input.custom_effect)
          field: custom_effect
          message: Describe the custom effect that these points pay for.
        blood:
          rule: input.blood == 0 or derived.max_blood > 0
          field: blood
          message: Only a character with Blood can have a Blood cost.
          house: [rule]
      breakthrough:
        rule: input.rank.breakthrough <= breakthrough.position
        field: rank
        message: >-
          A rank {input.rank} Technique needs Breakthrough
          {first(tables.breakthroughs, step => step.position == input.rank.breakthrough)}.
        house: [rule]
    cost: { dp: dp }
    effects:
      - &learn
        append: abilities
        when: not has(input.revises)
        value: &ability
          <<: *parts
          name: input.name
          skill: input.skill
          custom_effect: input.custom_effect
          description: input.description
          visibility: input.visibility
          points: design.points
          origin_points: input.revises.origin_points ?? 0 + origin_points
          dp_paid: input.revises.dp_paid ?? 0 + dp
      - &revise
        set: abilities[input.revises]
        when: has(input.revises)
        value: *ability
      - { add: technique_points, value: -origin_points, when: origin_points != 0 }
    summary: &summary "{input.name}, a rank {input.rank} {ability_kind}"

  devil_power:
    label: Devil Power
    description: >-
      Design a power of your Devil nature, or rework one that you have. Unspent Devil Power points pay
      first, then DP. A cheaper revision gives back DP first, then Devil Power points.
    house: [cost]
    input:
      <<: *design
      revises: { <<: *revises, offer: it.kind == "devil_power" }
    checks: &budget
      design: { check: ability_budget, with: *parts }
    values:
      <<: *payment
      ability_kind: tables.ability_kinds.devil_power
      unspent: devil_power_points
      origin_points: { <<: *points, label: Devil Power points to pay }
    requires:
      <<: *sound_design
      nature:
        rule: has(potency)
        message: A {origin} has no Devil Potency, which every Devil Power needs.
        house: [rule]
      potency:
        rule: not has(potency) or potency ?? 0 >= input.rank.min_potency
        field: rank
        message: >-
          A rank {input.rank} Devil Power needs Devil Potency {input.rank.min_potency}, and {name} has
          {potency ?? 0}.
        house: [rule]
    cost: { dp: dp }
    effects:
      - *learn
      - *revise
      - { add: devil_power_points, value: -origin_points, when: origin_points != 0 }
    summary: *summary

  contract:
    label: Contract
    description: Strike a bargain with a Devil, or change its terms. It costs no DP, only the Devil's price.
    house: [description]
    input:
      <<: *design
      revises: { <<: *revises, offer: it.kind == "contract" }
      potency: { type: number, label: Contract Potency }
      price: { type: text, label: The Devil's price, paragraph: true }
    checks: *budget
    values:
      ability_kind: tables.ability_kinds.contract
    requires:
      <<: *sound_design
      holder:
        rule: origin.contracts
        message: A {origin} cannot hold a Contract.
        house: [rule]
      potency:
        rule: input.potency >= input.rank.min_potency and input.potency <= input.rank.max_potency
        field: potency
        message: >-
          A rank {input.rank} Contract has Potency from {input.rank.min_potency} to
          {input.rank.max_potency}.
        house: [rule]
    effects:
      - <<: *learn
        value: &contract
          <<: *ability
          potency: input.potency
          price: input.price
          origin_points: 0
          dp_paid: 0
      - { <<: *revise, value: *contract }
    summary: *summary

  breakthrough:
    label: Breakthrough
    description: Take the next Breakthrough, once you have the Strife for it. No Strife is spent.
    input:
      context: { <<: *context, label: What pushed the character past its limits }
    requires:
      remaining:
        rule: has(derived.next_breakthrough)
        message: "{name} has already reached the last Breakthrough."
      strife:
        rule: balances.strife >= derived.next_breakthrough.strife ?? 0
        message: >-
          Breakthrough {derived.next_breakthrough} needs {derived.next_breakthrough.strife} Strife, and
          {name} has {balances.strife}.
    effects:
      - { set: breakthrough, value: derived.next_breakthrough ?? breakthrough }
    summary: Breakthrough {derived.next_breakthrough}

  exceptional_request:
    label: Exceptional request
    description: Ask staff for something that the rules do not cover, such as a change of Devil Potency.
    ruling: true
    input:
      request: { type: text, label: What you are asking for, paragraph: true, visibility: owner_and_staff }
      context: *context
    summary: Exceptional request
