# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
encounters:
  fields:
    pressure:
      type: choice
      label: Fear on sight
      description: Its opponents make a fear check as it appears.
      table: pressures
      optional: true
      asked: true
      staff: true

  moments:
    appears:
      - { do: frighten, each: foes, with: { witness: it } }
      # A latecomer also meets those who are there already.
      - { do: frighten, each: foes, on: it, with: { witness: me }, when: round > 0 }

  actions:
    fear_check:
      label: Fear check
      description: Called for by a manager or forced by a source. It takes none of the target's actions.
      house: [description]
      by: staff
      input:
        target: { type: actor, label: Actor, offer: not it.dead }
        pressure: { type: choice, label: Pressure, table: pressures }
        source: { type: actor, label: Afraid of, optional: true }
      requires:
        another:
          rule: input.source != input.target
          field: source
          message: An actor is not afraid of itself.
      steps:
        - { do: face_fear, on: input.target, with: { pressure: input.pressure, source: input.source } }

  routines:
    frighten:
      input:
        witness: { type: actor }
      steps:
        - each: pressure
          when: not out and not input.witness.out
          do: face_fear
          on: input.witness
          with: { pressure: it, source: me }

    face_fear:
      input:
        pressure: { type: choice, table: pressures }
        source: { type: actor, optional: true }
      phrases:
        threat: a {input.pressure} Fear check[ from {input.source}]
      steps:
        - roll: fear
          with:
            actor: { stats: stats, skills: skills, stamina: revealed(stamina) }
            pressure: input.pressure
            modifier: sum(to_fear, one => one.amount)
          itemize:
            total: { term: modifier, each: to_fear, label: it.label, value: it.amount }
          say: "{me} faces {threat}: *{fear.outcome}*."
          kind: fear
        - lift: filter(to_fear, one => not one.lasting)
        - each: fear.outcome.condition
          do: afflict
          with: { condition: it, source: input.source }
          cause: "{threat}"
