# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
encounters:
  fields:
    assist: { type: number, default: 0 }

  values:
    # Anyone may help anyone, unless both have named their sides and those differ.
    friends: filter(actors, other => other != me and (other in allies or not has(side) or not has(other.side)))

  conditions:
    guarded:
      label: Guarded
      description: Covered against the next attack.
      tone: good
      quiet: true
      fixed: true
      lasts: 1
      counts: source_turn_starts
      ends_when: it.source.out ?? true
    assisted:
      label: Assisted {signed(assist)}
      description: Added to its next attack.
      when: assist > 0
      tone: good

  actions:
    move:
      label: Move
      description: Step to another range band.
      spends: minor
      house: [spends]
      input:
        band:
          type: choice
          label: To
          table: ranges
          offer: it != band and abs(it.position - band.position) <= settings.move_bands
      values:
        hindrance: first(conditions.affliction, one => one.kind.pinned or one.kind == "prone").kind
      requires:
        free: { rule: not has(hindrance), message: "{me} is {hindrance}." }
      steps:
        - { set: band, value: input.band }
        - { say: "{me} moves to *{input.band}*.", kind: move }

    guard:
      label: Guard
      description: Cover an ally against one attack of any kind, until your next turn. It does not stack.
      house: [description]
      spends: reaction
      input:
        target: { type: actor, label: Ally, from: friends, offer: not it.dead and not it.is.guarded }
      steps:
        - { apply: guarded, on: input.target, source: me }
        - say: "{me} guards {input.target}: {signed(settings.guard_bonus)} to the next defense."
          kind: support

    assist:
      label: Assist
      description: Set up an ally's next attack.
      spends: major
      house: [spends]
      input:
        target: { type: actor, label: Ally, from: friends, offer: not it.out }
      steps:
        - set: assist
          on: input.target
          value: min(input.target.assist + settings.assist_bonus, settings.max_assist)
        - say: "{me} assists {input.target}, whose next attack is at {signed(input.target.assist)}."
          kind: support
