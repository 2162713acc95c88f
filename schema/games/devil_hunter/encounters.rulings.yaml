# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
# What a manager can do to a fight.
encounters:
  values:
    to_hit: filter(conditions.modifier, one => one.roll == "accuracy")
    to_defend: filter(conditions.modifier, one => one.roll == "defense")
    to_fear: filter(conditions.modifier, one => one.roll == "fear")
    to_stabilize: filter(conditions.modifier, one => one.roll == "stabilize")

  conditions:
    modifier:
      label: "{it.label} {signed(it.amount)}"
      description: A manager's modifier.
      note: '{if(it.lasting, "every", "next")} {it.roll}'
      tone: if(it.amount > 0, "good", "bad")
      again: stack
      quiet: true
      fields: &modifier
        label: { type: text, label: Label, max: 60 }
        amount: &amount { type: number, label: Amount, min: -100, max: 100 }
        roll:
          type: choice
          label: To its next
          choices: { accuracy: attack, defense: defense, fear: fear check, stabilize: try at stabilizing }
          default: accuracy
        lasting: { type: flag, label: And every one after it }

  actions:
    skill_check:
      label: Call for a skill check
      description: It takes none of the actor's actions.
      house: [description]
      by: staff
      input:
        target: &living { type: actor, label: Actor, offer: not it.dead }
        skill: { type: choice, label: Skill, table: skills }
        stat: { type: choice, label: Stat, description: The skill's usual one unless given., table: stats, optional: true }
        total: { type: number, label: Total to meet, optional: true }
        modifier: { <<: *amount, label: Modifier, default: 0 }
      steps:
        - roll: skill
          with:
            actor:
              stats: input.target.stats
              skills: input.target.skills
              stamina: revealed(input.target.stamina)
            skill: input.skill
            stat: input.stat
            target: input.total
            modifier: input.modifier
          say: "{input.target} tries {input.skill}[ for {skill.total}]: *{skill.outcome}*."

    modifier:
      label: Give a modifier
      description: A bonus or penalty that everyone sees, under your label, in the arithmetic.
      by: staff
      needs_reason: true
      input:
        target: *living
        <<: *modifier
      requires:
        amount: { rule: input.amount != 0, message: A modifier of 0 would change nothing. }
      steps:
        - apply: modifier
          on: input.target
          with: { label: input.label, amount: input.amount, roll: input.roll, lasting: input.lasting }
        - say: >-
            {input.target} gets *{signed(input.amount)}* to {if(input.lasting, "every", "the next")}
            {input.roll}: {input.label}.
          kind: ruling

    apply_condition:
      label: Apply a condition
      description: For hazards and custom effects.
      by: staff
      needs_reason: true
      input:
        target: *living
        condition: { type: choice, label: Condition, table: conditions, offer: not has(it.stamina_percent) }
        source: { type: actor, label: Source, optional: true }
        severity: { type: choice, label: "Injury each turn, if it causes one", table: severities, optional: true }
      steps:
        - do: afflict
          on: input.target
          with: { condition: input.condition, source: input.source, severity: input.severity }

    add_injury:
      label: Add an injury
      description: For a fall, a trap or a custom effect.
      by: staff
      needs_reason: true
      input:
        target: *living
        severity: { type: choice, label: Severity, table: severities }
        location: { type: choice, label: Location, table: locations, optional: true }
      steps:
        - { say: "{input.target} takes a *{input.severity} injury*[ *({input.location})*].", kind: injury }
        - { do: injure, on: input.target, with: { severity: input.severity, location: input.location } }

    heal_injury:
      label: Heal an injury
      description: For a custom effect, or a regeneration that needs staff approval.
      by: staff
      needs_reason: true
      input:
        injury:
          type: entry
          label: Injury
          list: injuries
          of: filter(actors, actor => not actor.dead)
          shown: "{it.bearer}: {it}"
      steps:
        - { say: "{input.injury.bearer} is healed of a *{revealed(input.injury)}*.", kind: recovery }
        - { do: heal, on: input.injury.bearer, with: { injury: input.injury } }

    change_resource:
      label: Restore or drain
      description: Changes a resource, which stays between 0 and its maximum.
      by: staff
      needs_reason: true
      input:
        target: *living
        resource: { type: choice, label: Resource, choices: { stamina: Stamina, blood: Blood } }
        amount: { <<: *amount, label: Change }
      values:
        is_blood: input.resource == "blood"
        now: if(is_blood, input.target.blood, input.target.stamina)
        most: if(is_blood, input.target.derived.max_blood, input.target.derived.max_stamina)
        change: clamp(now + input.amount, 0, most) - now
      steps:
        - { say: "{input.target}'s {input.resource} changes[ by {signed(change)}].", kind: ruling }
        - { add: blood, value: change, on: input.target, when: is_blood }
        - { do: change_stamina, with: { by: change }, on: input.target, when: not is_blood }
