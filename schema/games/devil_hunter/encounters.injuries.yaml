# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
encounters:
  values:
    wound_load: sum(injuries, injury => injury.severity.load)

  # Of those that put a fighter out, the first that it has is shown.
  conditions:
    slain: { label: Dead, dead: true, quiet: true, shown: false, fixed: true }
    dying:
      dying: true
      again: ignore
      runs_out:
        - { do: die, when: risk.death }
        - { do: lie_stable, when: not risk.death }
    stable: { label: Stable, quiet: true, shown: false, fixed: true }
    incapacitated:
      label: Incapacitated
      out: true
      when: >-
        is.stable or wound_load >= derived.wound_capacity
        or any(injuries, injury => injury.severity.incapacitates)

  moments:
    ruled_stable:
      - do: lie_stable
    ruled_dead:
      - do: die

  actions:
    regenerate:
      label: Regenerate
      description: Spend Blood to heal one injury.
      spends: major
      when: derived.max_blood > 0
      house: [spends]
      input:
        injury: { type: entry, label: Injury, list: injuries, shown: "{it}, {it.severity.blood} Blood" }
      requires:
        curable:
          rule: has(input.injury.severity.blood)
          message: A {input.injury.severity} injury heals only with staff approval.
        blood:
          rule: input.injury.severity.blood ?? 0 <= blood
          message: A {input.injury.severity} injury takes more Blood than is left.
      steps:
        - { add: blood, value: -(input.injury.severity.blood ?? 0) }
        - { say: "{me} regenerates a *{revealed(input.injury)}*.", kind: recovery }
        - { do: heal, with: { injury: input.injury } }

    stabilize:
      label: Stabilize
      description: Roll with TEC and Medicine to keep someone alive.
      spends: major
      house: [spends, requires, steps]
      input:
        target: { type: actor, label: For, default: me, offer: it.is.dying or it.is.bleeding }
      requires:
        reach:
          rule: abs(input.target.band.position - band.position) <= tables.ranges.engaged.position
          message: "{input.target} is not within reach."
      steps:
        - roll: stabilize
          with:
            actor: { stats: stats, skills: skills, stamina: revealed(stamina) }
            modifier: sum(to_stabilize, one => one.amount)
          itemize:
            total: { term: modifier, each: to_stabilize, label: it.label, value: it.amount }
          say: "{me} tries to stabilize {input.target}: *{stabilize.outcome}*."
          kind: support
        - lift: filter(to_stabilize, one => not one.lasting)
        - when: stabilize.outcome == "success"
          steps:
            - { lift: dying, on: input.target }
            - { lift: bleeding, on: input.target }

  routines:
    injure:
      input:
        severity: { type: choice, table: severities }
        location: { type: choice, table: locations, optional: true }
      values:
        stood: not out
      steps:
        - { append: injuries, value: { severity: input.severity, location: input.location } }
        - { apply: dying, when: input.severity.dying }
        - say: "{me} is *incapacitated*."
          kind: fall
          when: stood and out and not input.severity.dying

    heal:
      input:
        injury: { type: entry, list: injuries }
      steps:
        - { remove: injuries, value: input.injury }
        - when: input.injury.severity.dying and not any(injuries, other => other.severity.dying)
          steps:
            - lift: dying
            - lift: stable

    die:
      steps:
        - { lift: conditions.affliction, quietly: true }
        - apply: slain
        - { say: "{me} *dies*.", kind: death }

    lie_stable:
      steps:
        - { lift: dying, quietly: true }
        - apply: stable
        - { say: "{me} is *stable*, but incapacitated.", kind: fall }
