# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
encounters:
  simulation:
    description: >-
      A fighter gets up, closes on the nearest opponent and takes the attack that would hit hardest.
      It answers an attack where it can, and helps nobody.
    house: [tactics]
    opponent: >-
      first(foes, foe => not foe.out and (foe.band == band or all(foes, other =>
      other.out or abs(other.band.position - band.position) >= abs(foe.band.position - band.position))))
    tactics:
      answer:
        action: ability
        any_time: true
        each: abilities
        when: it.action == "reaction" and not (provoked_by.out ?? true) and not has(it.custom_effect)
        with: { ability: it, target: provoked_by }
        score: &force >-
          it.impact + it.accuracy + stats[it.kind.stat] ?? 0
          + if(it.kind == "devil_power", potency ?? 0, it.kind == "contract", it.potency ?? 0, 0)
      pick_up: { action: recover_item, when: is.disarmed }
      get_up: { action: stand, when: is.prone }
      close_in:
        action: move
        each: tables.ranges
        when: >-
          opponent.band != band
          and abs(it.position - opponent.band.position) < abs(band.position - opponent.band.position)
          and abs(it.position - band.position) <= settings.move_bands
          and abs(band.position - opponent.band.position) > highest(armed_with, weapon => weapon.range.position)
        with: { band: it }
        score: abs(it.position - band.position)
      use_ability:
        action: ability
        group: attack
        each: abilities
        when: it.action != "reaction" and (not has(it.custom_effect) or it.impact > 0)
        with: { ability: it, target: opponent }
        score: *force
      strike:
        action: weapon_attack
        group: attack
        each: armed_with
        when: left.major > 0
        with: { weapon: it, target: opponent }
        score: it.impact ?? 0 + it.power ?? 0 + stats[it.kind.stat] ?? 0
