encounters:
  actions:
    strike:
      label: Strike
      spends: action
      input:
        target: { type: actor, label: Target, from: foes }
      steps:
        - ask: input.target
          as: brace
          label: Brace
          to: say whether to parry
          what: parry
          say: "{me} strikes at {input.target}."
          waits: not input.target.npc and input.target.left.reaction > 0
          input:
            parry: { type: flag, label: Parry for +2 Armor }
        - { spend: reaction, on: input.target, when: brace.parry }
        - roll: test
          as: blow
          with:
            bonus: derived.modifiers[weapon.ability]
            against: input.target.derived.armor + if(brace.parry, 2, 0)
            edge: is.helped
          say: "{me} attacks {input.target} with the {weapon}: *{blow.outcome}*."
        - when: blow.outcome != "failure"
          steps:
            - { roll: damage, with: { amount: weapon.damage, doubled: blow.outcome == "critical" } }
            - { add: hp, value: -damage.total, on: input.target }
            - { apply: poisoned, on: input.target, source: me, when: weapon == "dagger" }

    help:
      label: Help
      description: Costs you 1 Luck, and gives an ally an edge until your next turn.
      spends: action
      input:
        ally: { type: actor, label: Ally, from: allies }
      requires:
        luck: { rule: luck > 0, message: "{me} is out of Luck." }
      steps:
        - { add: luck, value: -1 }
        - { apply: helped, on: input.ally, source: me }

    heal:
      label: Heal
      spends: action
      input:
        patient: { type: actor, label: Patient }
      steps:
        - { roll: damage, as: cure, with: { amount: 1d8 }, say: "{me} heals {input.patient} by {cure.total}." }
        - { add: hp, value: cure.total, on: input.patient }

    fireball:
      label: Fireball
      spends: action
      input:
        spell: { type: entry, label: Spell, list: spells, offer: not it.spent }
        targets: { type: actor, label: Targets, many: true, max: 3 }
      steps:
        - { set: "spells[input.spell].spent", value: true }
        - { roll: damage, as: fire, with: { amount: 3d6 } }
        - each: input.targets
          as: victim
          steps:
            - roll: test
              as: save
              with: { bonus: victim.derived.modifiers.grace, against: 13 }
              say: "{victim} tries to dodge: *{save.outcome}*."
            - add: hp
              on: victim
              value: -if(save.outcome == "failure", fire.total, floor(fire.total / 2))
