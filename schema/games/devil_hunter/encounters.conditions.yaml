# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
# What the rows of conditions.yaml do in a fight. Their effects on a roll are in checks.yaml.
encounters:
  values:
    degrees_of_tiredness: filter(tables.conditions, state => has(state.stamina_percent))
    # Exhausted stands below Fatigued in conditions.yaml, so the last that fits is the worst.
    tiredness: >-
      last(degrees_of_tiredness, state => 100 * stamina <= state.stamina_percent ?? 0 * derived.max_stamina)

  conditions:
    affliction:
      table: conditions
      fields:
        severity: { type: choice, table: severities, optional: true }
        item: { type: choice, table: weapons, optional: true }
      lasts: it.kind.rounds
      # Fears count by source. Any other condition starts afresh.
      apart_by: if(has(it.kind.attack_on_source), it.source, none)
      note: "{it.item}{it.severity}[of {if(has(it.kind.attack_on_source), it.source, none)}]"
      fixed: has(it.kind.stamina_percent)
    disarmed:
      again: stack
      quiet: true
      starts:
        - { say: "{me} is *{it.kind}* and drops the {it.item}.", kind: condition }
      ends:
        - { say: "{me} holds the {it.item} again.", kind: recovery }
    stunned:
      starts:
        - { do: lose_major_if_stunned, when: has_turn }

  moments:
    turn_ends:
      - each: conditions.affliction
        as: harm
        steps:
          - each: harm.severity
            steps:
              - { say: "{me} takes a *{it} injury* from {harm.kind}.", kind: injury }
              - { do: injure, with: { severity: it }, cause: "{harm.kind}" }

  actions:
    stand:
      label: Stand
      spends: minor
      when: is.prone
      house: [spends, steps]
      steps:
        - { say: "{me} takes the Stand action.", kind: support }
        - lift: prone

    recover_item:
      label: Recover item
      spends: minor
      when: is.disarmed
      house: [spends, steps]
      steps:
        - { say: "{me} takes the Recover item action.", kind: support }
        - lift: first(conditions.disarmed)

    extinguish:
      label: Extinguish
      description: Put out the fire on yourself, or on someone within reach.
      spends: major
      house: [spends, requires, steps]
      input:
        target: { type: actor, label: For, default: me, offer: it.is.burning }
      requires:
        reach:
          rule: abs(input.target.band.position - band.position) <= tables.ranges.engaged.position
          message: "{input.target} is not within reach."
      steps:
        - say: "{me} takes the Extinguish action[ for {if(input.target == me, none, input.target)}]."
          kind: support
        - { lift: burning, on: input.target }

  routines:
    afflict:
      description: A Disarm needs something to drop, and a lasting harm keeps the worse of its injuries.
      input:
        condition: { type: choice, table: conditions }
        source: { type: actor, optional: true }
        severity: { type: choice, table: severities, optional: true }
        item: { type: choice, table: weapons, optional: true }
      values:
        disarms: input.condition == "disarmed"
        dropped: if(disarms, first(held, weapon => weapon == input.item) ?? first(held), none)
        harm: if(has(input.condition.injury), input.severity ?? input.condition.injury, none)
        earlier: first(conditions[input.condition]).severity
      steps:
        - say: "{me} holds nothing that could be dropped."
          kind: condition
          when: disarms and not has(dropped)
        - apply: input.condition
          when: not disarms or has(dropped)
          source: input.source
          with:
            item: dropped
            severity: if(earlier.load ?? -1 > harm.load ?? 0, earlier, harm)

    lose_major_if_stunned:
      description: With no Major action left, the loss waits for the next turn.
      steps:
        - when: is.stunned and left.major > 0
          steps:
            - spend: major
            - { lift: stunned, quietly: true }
            - say: "{me} loses a {tables.action_types.major} action to being {tables.conditions.stunned}."
              kind: condition
