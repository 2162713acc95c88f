# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
encounters:
  fields:
    standing_order:
      &order
      type: choice
      label: When attacked
      table: defenses
      choices: { ask: Ask me each time }
      default: passive
      visibility: owner_and_staff
      asked: true
    overwhelm: { type: number, default: 0 }
    attacked_by: { type: actor }
    attacked_in: { type: number, default: 0 }
    last_active_turn: { type: number, default: 0, shared: true }

  values:
    # Of several weapons of one kind, as many are left out as it has dropped.
    held: >-
      filter(weapons, (weapon, place) =>
      count(weapons, (other, before) => other == weapon and before <= place)
      > count(conditions.disarmed, drop => drop.item == weapon))
    armed_with: held + filter(tables.weapons, weapon => weapon.innate)
    # An attack can be answered until the next turn's first Major or Minor action.
    provoked_by: >-
      if(attacked_in == turn or (attacked_in == turn - 1 and last_active_turn < turn), attacked_by, none)

  moments:
    acts:
      - { set: last_active_turn, value: turn }
    round_starts:
      - { set: overwhelm, value: 0, on: actors }

  conditions:
    overwhelmed:
      label: Overwhelm {overwhelm}
      description: Taken from its passive defense until the next round.
      when: overwhelm > 0
      tone: neutral

  actions:
    weapon_attack:
      label: Weapon attack
      description: Strike or shoot with a weapon that you carry.
      spends: major
      input:
        target:
          &target
          type: actor
          label: Target
          offer: it != me and not it.dead
          shown: >-
            {it} ({if(it == me, "self", tables.ranges[abs(it.band.position - band.position)].label)}{if(it
            in allies, ", ally", "")}[, {it.why_out}])
        weapon: { type: choice, label: Weapon, table: weapons, from: armed_with, default: first(armed_with) ?? "unarmed" }
        location:
          &location
          type: choice
          label: Aim at
          table: locations
          default: torso
          shown: "{it}[ ({it.accuracy})]"
      steps:
        - do: attack
          with: { target: input.target, weapon: input.weapon, location: input.location }

    ability:
      label: Use an ability
      description: >-
        Takes the ability's own action. Its Stamina and Blood are spent even on a miss, and any
        tiredness that this brings begins after its roll.
      house: [description]
      spends: input.ability.action
      input:
        ability:
          type: entry
          label: Ability
          list: abilities
          shown: "{it.name} ({it.action}, {it.range}[, {it.stamina} Stamina][, {it.blood} Blood])"
        target:
          <<: *target
          optional: true
          offer: not it.dead and (it != me or any(abilities, ability => has(ability.custom_effect)))
        location: *location
        item:
          type: choice
          label: Item to knock away
          description: If the target does not hold it, the first one that it holds.
          table: weapons
          offer: not it.innate
          optional: true
          when: any(abilities, ability => "disarmed" in ability.conditions)
      values:
        target: input.target ?? me
        is_reaction: input.ability.action == "reaction"
        # A heal or a shield is not rolled against anyone.
        is_attack: >-
          not has(input.ability.custom_effect) or input.ability.impact > 0
          or input.ability.accuracy > 0 or count(input.ability.conditions) > 0
      requires:
        provoked:
          rule: not is_reaction or has(provoked_by)
          message: "{input.ability.name} answers an attack, and nobody has just attacked {me}."
        stamina:
          rule: input.ability.stamina <= stamina
          message: "{input.ability.name} costs {input.ability.stamina} Stamina, and only {stamina} is left."
        blood:
          rule: input.ability.blood <= blood
          message: "{input.ability.name} costs {input.ability.blood} Blood, and only {blood} is left."
        opponent:
          rule: not is_attack or target != me
          field: target
          message: Choose someone to attack.
        attacker:
          rule: not is_reaction or target == provoked_by or target == me
          field: target
          message: "{target} is not who just attacked."
      phrases:
        ability: "[*{input.ability.name}*|a hidden ability]"
      steps:
        - { set: attacked_by, value: none, when: is_reaction }
        - { add: blood, value: -input.ability.blood }
        - do: attack
          when: is_attack
          with: { target: target, ability: input.ability, location: input.location, item: input.item }
        - when: has(input.ability.custom_effect)
          steps:
            - ask: manager
              as: resolve_effect
              label: Resolve a custom effect
              what: ruling
              to: resolve a custom effect
              holds: false
              picked_by: effect_id
              say: "{me} uses {ability}[ on {if(target == me, none, target)}]. A manager will resolve its effect."
              kind: effect
              about: "{me} used {ability}[: {input.ability.custom_effect}|.]"
              input:
                outcome:
                  type: text
                  label: What happens
                  description: Tell everyone what it did. Make the changes themselves with the other tools.
                  paragraph: true
                  max: 1000
            - { say: "{me}'s use of {ability} takes effect: {resolve_effect.outcome}", kind: ruling }
        - { do: change_stamina, with: { by: -input.ability.stamina }, cause: "using {ability}" }

    standing_order:
      label: Standing order
      description: How attacks are met without waiting for you. Opponents do not see it.
      when: not dead
      any_time: true
      while_out: true
      input:
        defense: { <<: *order, default: standing_order, asked: false }
      steps:
        - { set: standing_order, value: input.defense }
        - { say: "{me} sets a standing order[: {standing_order}].", kind: order }

  routines:
    attack:
      description: The target chooses a defense, and then one roll decides the hit and the injury.
      input:
        target: { type: actor }
        weapon: { type: choice, table: weapons, optional: true }
        ability: { type: entry, list: abilities, optional: true }
        location: { type: choice, table: locations }
        item: { type: choice, table: weapons, optional: true }
      values:
        target: input.target
        stamina_before: revealed(stamina)
        called_shot: if(input.location == "torso", none, input.location)
      phrases:
        means: "{input.weapon}[*{input.ability.name}*|a hidden ability]"
      steps:
        - ask: target
          as: defend
          label: Defend
          what: defense
          to: choose a defense
          say: "{me} attacks {target} with {means}[ (called shot: {called_shot})]. {target} chooses a defense."
          kind: declaration
          waits: target.standing_order == "ask"
          possible_only: true
          meanwhile: [guard, standing_order, modifier, clear_condition]
          input:
            defense:
              type: choice
              label: Defense
              table: defenses
              default: tables.defenses[target.standing_order] ?? "passive"
              offer: it == "passive" or (not target.out and revealed(target.left[it.action] ?? 1) > 0)
              shown: "{it}[ ({it.action})]"

        - roll: attack
          as: blow
          with:
            attacker:
              stats: stats
              skills: skills
              potency: potency
              stamina: stamina_before
              assist: assist
              fears: >-
                each(filter(conditions.affliction, fear =>
                fear.source == target and has(fear.kind.attack_on_source)), fear => fear.kind)
            defender:
              stats: target.stats
              skills: target.skills
              armor: target.armor
              stamina: revealed(target.stamina)
              overwhelm: target.overwhelm
              guarded: target.is.guarded
              conditions: unique(each(target.conditions.affliction, one => one.kind))
            weapon: input.weapon
            ability: input.ability
            location: input.location
            distance: tables.ranges[abs(target.band.position - band.position)]
            defense: defend.defense
            modifier: sum(to_hit, one => one.amount)
            defense_modifier: sum(target.to_defend, one => one.amount)
          itemize:
            accuracy: { term: modifier, each: to_hit, label: it.label, value: it.amount }
            defense: { term: modifier, each: target.to_defend, label: it.label, value: it.amount }
          odds: { label: "To hit, against {defend.defense}", when: it.hits }
          say: >-
            {me} attacks {target} with {means}[ (called shot: {called_shot})][ against a
            {if(defend.defense == "passive", none, defend.defense)}]: *{blow.outcome}{if(blow.outcome.hits,
            " hit", "")}*[, *{revealed(blow.injury)} injury ({input.location})*]{if(blow.outcome.hits and not
            has(revealed(blow.injury)), ", but no injury", "")}.
          kind: attack

        # Hit or miss, the attack uses up whatever was set up for it.
        - { spend: defend.defense.action, on: target }
        - { lift: "filter(to_hit + target.to_defend, one => not one.lasting)" }
        - { set: assist, value: 0 }
        - { lift: guarded, on: target }
        - { lift: staggered, on: target, quietly: true }
        - { set: attacked_by, value: me, on: target }
        - { set: attacked_in, value: turn, on: target }
        - { add: overwhelm, value: settings.overwhelm_step, on: target, when: defend.defense == "passive" }

        - when: blow.outcome.hits
          steps:
            - each: revealed(blow.injury)
              do: injure
              on: target
              with: { severity: it, location: input.location }
              cause: "{me}'s attack with {means}"
            - each: input.ability.conditions
              do: afflict
              on: target
              with: { condition: it, source: me, item: input.item }
              cause: "{me}'s attack with {means}"

    change_stamina:
      description: Sets Stamina, and with it the worst of the conditions that follow from what is left.
      input:
        by: { type: number, min: -1000000 }
      steps:
        - { add: stamina, value: input.by }
        - { lift: it, each: degrees_of_tiredness, when: not has(tiredness) }
        - { lift: it, each: degrees_of_tiredness, when: it != tiredness, quietly: true }
        - { apply: tiredness, when: "not (is[tiredness] ?? true)" }

  stat_blocks:
    devil_power:
      each: abilities
      rule: it.kind != "devil_power" or has(potency)
      field: abilities
      message: "{it.name} is a Devil Power, so this stat block needs a Devil Potency."
    contract:
      each: abilities
      rule: it.kind != "contract" or has(it.potency)
      field: abilities
      message: "{it.name} is a Contract, so it needs a Contract Potency."
    stamina:
      each: abilities
      rule: it.stamina <= derived.max_stamina
      field: abilities
      message: "{it.name} costs {it.stamina} Stamina, and this stat block has at most {derived.max_stamina}."
    blood:
      each: abilities
      rule: it.blood <= derived.max_blood
      field: abilities
      message: "{it.name} costs {it.blood} Blood, and this stat block has at most {derived.max_blood}."
