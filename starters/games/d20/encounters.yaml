# yaml-language-server: $schema=../../../generated/d20/encounters.schema.json
encounters:
  label: Fights
  description: >-
    Everyone rolls initiative, and has one action a turn. A monster dies at 0 hit points. A character
    falls, and makes a death save as each round ends.
  moves: []
  bars: { hp: resource }
  sides:
    party: { label: The party }
    monsters: { label: The monsters }

  fields:
    initiative: { type: number, min: -20, default: 0 }
    saved: { type: number, default: 0 }
    failed: { type: number, default: 0 }

  turns:
    order: initiative
    by: [initiative, derived.speed]
    budgets:
      action: { label: Main }

  moments:
    joins:
      - { roll: test, with: { bonus: derived.speed }, say: "{me} rolls initiative." }
      - { set: initiative, value: test.total }
    round_ends:
      - { do: death_save, each: "filter(actors, one => one.is.dying)", on: it }

  conditions:
    dying:
      label: Dying
      note: "{saved} saved, {failed} failed"
      when: hp == 0 and not npc and max(saved, failed) < settings.saves_to_settle
      out: true
      dying: true
    stable: { label: Stable, when: hp == 0 and saved >= settings.saves_to_settle, out: true }
    slain: { label: Dead, when: (hp == 0 and npc) or failed >= settings.saves_to_settle, dead: true }

  routines:
    death_save:
      steps:
        - { roll: test, with: { bonus: 0, against: settings.death_save }, say: "{me} makes a death save: *{test.outcome}*." }
        - { add: failed, value: 1, when: test.outcome == "failure" }
        - { add: saved, value: 1, when: test.outcome == "success" }
        - { do: heal, with: { amount: 1 }, when: test.outcome == "critical" }
    heal:
      input:
        amount: { type: number }
      steps:
        - when: not dead
          steps:
            - { add: hp, value: input.amount }
            - { set: saved, value: 0 }
            - { set: failed, value: 0 }

  actions:
    attack:
      label: Attack
      spends: action
      input:
        target: { type: actor, label: Target, from: foes, offer: not it.out }
      steps:
        - roll: test
          with: { bonus: derived.attack, against: input.target.derived.defense }
          say: "{me} attacks {input.target}: *{test.outcome}*."
        - when: test.outcome != "failure"
          steps:
            - roll: amount
              with: { size: derived.damage, bonus: derived.damage_bonus, doubled: test.outcome == "critical" }
            - { add: hp, value: -amount.total, on: input.target }

    cast:
      label: Cast a spell
      description: It takes a spell slot. Whoever dodges a harmful one takes half.
      characters_only: true
      when: has(class.casts_with)
      spends: action
      input:
        spell: { type: choice, label: Spell, table: spells, offer: it.class == class and it.level <= level.position + 1 }
        targets: { type: actor, label: Targets, many: true, max: 3, offer: not it.dead }
      requires:
        slot: { rule: slots > 0, message: "{me} has no spell slot left." }
        reach:
          rule: count(input.targets) <= input.spell.targets
          field: targets
          message: "{input.spell} reaches no more than {input.spell.targets}."
      steps:
        - { add: slots, value: -1 }
        - { roll: amount, with: { size: input.spell.dice }, say: "{me} casts {input.spell}." }
        - { do: heal, on: input.targets, with: { amount: amount.total }, when: input.spell.heals }
        - each: input.targets
          as: victim
          when: not input.spell.heals
          steps:
            - roll: test
              with: { bonus: victim.derived.speed, against: derived.spell_target }
              say: "{victim} tries to dodge: *{test.outcome}*."
            - { add: hp, on: victim, value: "-if(test.outcome == 'failure', amount.total, floor(amount.total / 2))" }

    potion:
      label: Use a potion
      characters_only: true
      when: potions > 0
      spends: action
      input:
        patient: { type: actor, label: On, offer: not it.dead }
      steps:
        - { add: potions, value: -1 }
        - { roll: amount, with: { size: 2d4+2 }, say: "{me} gives {input.patient} a potion." }
        - { do: heal, on: input.patient, with: { amount: amount.total } }

  simulation:
    tactics:
      attack: { action: attack, with: { target: opponent } }
