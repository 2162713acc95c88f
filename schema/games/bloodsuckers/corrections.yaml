# yaml-language-server: $schema=../../../generated/bloodsuckers/corrections.schema.json
corrections:
  correct_trait:
    label: Correct a Trait
    input:
      trait: { type: choice, table: traits, label: Trait }
      value: { type: number, label: Should be, min: 1 }
    effects:
      - set: traits[input.trait]
        value: input.value
    summary: "{input.trait} corrected to {input.value}"

  add_skill:
    label: Add a Skill
    input:
      name: { type: text, label: Name, max_length: 80 }
      kind: { type: choice, table: skill_kinds, label: Kind }
      bonus: { type: number, label: Bonus, min: 1 }
    effects:
      - { append: skills, value: { name: input.name, kind: input.kind, bonus: input.bonus } }
    summary: "Skill added: {input.name}"

  correct_skill:
    label: Correct a Skill
    input:
      skill: { type: entry, list: skills, label: Skill }
      name: { type: text, label: Name, max_length: 80, optional: true }
      kind: { type: choice, table: skill_kinds, label: Kind, optional: true }
      bonus: { type: number, label: Bonus, min: 1, optional: true }
    effects:
      - set: skills[input.skill]
        value:
          name: input.name ?? input.skill.name
          kind: input.kind ?? input.skill.kind
          bonus: input.bonus ?? input.skill.bonus
    summary: "Skill corrected: {input.skill.name}"

  remove_skill:
    label: Remove a Skill
    input:
      skill: { type: entry, list: skills, label: Skill }
    effects:
      - { remove: skills, value: input.skill }
    summary: "Skill removed: {input.skill.name}"

  correct_memory:
    label: Correct a Memory
    input:
      memory: { type: entry, list: memories, label: Memory }
      state: { type: choice, table: memory_states, label: State }
      text: { type: text, label: Text, max_length: 500, optional: true }
      lie: { type: flag, label: A Comforting Lie, optional: true }
    effects:
      - set: memories[input.memory]
        value:
          text: input.text ?? input.memory.text
          state: input.state
          lie: input.lie ?? input.memory.lie
    summary: A Memory corrected to {input.state}

  correct_condition:
    label: Correct Psyche, Hunger or Wounds
    description: What is left empty stays as it is.
    bulk: true
    input:
      psyche: { type: number, label: Psyche, optional: true }
      hunger: { type: number, label: Hunger, optional: true }
      wounds: { type: number, label: Wounds, optional: true }
      last_night: { type: number, label: Last Night ended, optional: true }
    requires:
      psyche:
        rule: input.psyche ?? 0 <= settings.max_psyche
        field: psyche
        message: Psyche stops at {settings.max_psyche}.
      hunger:
        rule: input.hunger ?? 0 <= settings.max_hunger
        field: hunger
        message: Hunger stops at {settings.max_hunger}.
      wounds:
        rule: input.wounds ?? 0 <= settings.max_wounds
        field: wounds
        message: Wounds stop at {settings.max_wounds}.
    effects:
      - { set: psyche, value: input.psyche ?? psyche }
      - { set: hunger, value: input.hunger ?? hunger }
      - { set: wounds, value: input.wounds ?? wounds }
      - { set: last_night, value: input.last_night ?? last_night }
    summary: Condition corrected

  correct_memory_drawn:
    label: Correct the Memory drawn on this Night
    input:
      value: { type: flag, label: Has drawn on a Memory this Night }
    effects:
      - { set: memory_drawn, value: input.value }
    summary: Memory drawn on corrected

  correct_downtime:
    label: Correct the Downtime choice
    input:
      value: { type: flag, label: Has a Downtime choice to make }
    effects:
      - { set: downtime, value: input.value }
    summary: Downtime choice corrected

  correct_harm_untold:
    label: Correct whether a harm is untold
    input:
      value: { type: flag, label: Has yet to say whom its Vice hurt }
    effects:
      - { set: harm_untold, value: input.value }
    summary: Untold harm corrected

  grant_power:
    label: Grant a power
    input:
      name: { type: text, label: Name, max_length: 80 }
      kind: { type: choice, table: skill_kinds, label: Helps }
    effects:
      - { append: powers, value: { name: input.name, kind: input.kind } }
    summary: "Power granted: {input.name}"

  correct_power:
    label: Correct a power
    input:
      power: { type: entry, list: powers, label: Power }
      name: { type: text, label: Name, max_length: 80 }
      kind: { type: choice, table: skill_kinds, label: Helps }
      active: { type: flag, label: Active }
    effects:
      - set: powers[input.power]
        value: { name: input.name, kind: input.kind, active: input.active }
    summary: "Power corrected: {input.name}"

  remove_power:
    label: Remove a power
    input:
      power: { type: entry, list: powers, label: Power }
    effects:
      - { remove: powers, value: input.power }
    summary: "Power removed: {input.power.name}"

  add_harm:
    label: Add someone whom the Vice hurt
    input:
      text: &harm { type: text, label: Who and how, paragraph: true, max_length: 2000 }
    effects:
      - { append: harms, value: { text: input.text } }
    summary: Harm added

  correct_harm:
    label: Correct whom the Vice hurt
    input:
      harm: { type: entry, list: harms, label: Harm }
      text: *harm
    effects:
      - { set: "harms[input.harm]", value: { text: input.text } }
    summary: Harm corrected

  remove_harm:
    label: Remove someone whom the Vice hurt
    input:
      harm: { type: entry, list: harms, label: Harm }
    effects:
      - { remove: harms, value: input.harm }
    summary: Harm removed
