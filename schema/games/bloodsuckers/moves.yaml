# yaml-language-server: $schema=../../../generated/bloodsuckers/moves.schema.json
moves:
  action:
    label: Take an action
    open: true
    input:
      trait: { type: choice, table: traits, label: Trait }
      skill: { type: entry, list: skills, label: Skill, optional: true }
      kind:
        type: choice
        table: skill_kinds
        label: Kind of action
        description: Without a Skill, this decides whether Hot or Cold Blood helps.
        optional: true
        house: [description]
    values:
      clot: { label: Brings a Clot, value: roll.outcome.clot }
      advantage: { label: Brings an Advantage, value: roll.outcome.advantage }
    checks:
      roll:
        check: action
        with:
          trait: traits[input.trait]
          skill: input.skill.bonus ?? 0
          skill_kind: input.skill.kind ?? input.kind
          psyche: psyche
          power: any(powers, one => one.active and one.kind == input.skill.kind ?? input.kind)
    requires:
      awake: &awake
        rule: not derived.incapacitated
        message: "{name} is incapacitated, and must put a Memory at stake to wake."
    summary: "{input.trait} roll, scoring {roll.score}: {roll.outcome}"

  call_power:
    label: Call on a power
    description: It costs Hunger, and lasts until the Scene ends.
    open: true
    house: [description, effects]
    input:
      power: { type: entry, list: powers, label: Power, offer: not it.active }
    requires:
      awake: *awake
      idle: { rule: not input.power.active, field: power, message: That power is active already. }
      fed:
        rule: hunger + settings.power_hunger < settings.max_hunger
        message: "{name} is too hungry to call on a power."
    effects:
      - { add: hunger, value: settings.power_hunger }
      - { set: "powers[input.power].active", value: true }
    summary: Called on {input.power.name}

  virtue:
    label: Follow your Virtue
    open: true
    requires: { awake: *awake }
    effects:
      - set: psyche
        value: min(settings.max_psyche, psyche + settings.virtue_psyche)
        house: [value]
    summary: "Followed its Virtue: {virtue}"

  vice:
    label: Give in to your Vice
    description: Restores Psyche, but the hungrier you are, the likelier someone gets hurt.
    open: true
    checks:
      roll: &hunger_roll { check: action, with: { trait: hunger }, when: hunger > 0, house: [with, when] }
    requires:
      awake: *awake
      told:
        rule: not harm_untold
        message: &untold Say whom your Vice hurt last time before you give in again.
        house: [rule]
    effects:
      - set: psyche
        value: min(settings.max_psyche, psyche + settings.vice_psyche)
        house: [value]
      - &harm { set: harm_untold, value: true, when: roll.outcome.hit ?? false }
    summary: 'Gave in to its Vice, and {if(roll.outcome.hit ?? false, "someone", "nobody")} was hurt'

  tell_harm:
    label: Say who was hurt
    open: true
    input:
      text: { type: text, label: Who and how, paragraph: true, max_length: 2000 }
    requires:
      untold: { rule: harm_untold, message: "{name}'s Vice has hurt nobody new." }
    effects:
      - { append: harms, value: { text: input.text } }
      - { set: harm_untold, value: false }
    summary: Told whom its Vice hurt

  wake:
    label: Wake from incapacitation
    description: Name a Memory and roll your highest Trait. Here a hit is bad news, because the Memory Fades.
    open: true
    house: [input]
    input:
      memory: { type: entry, list: memories, label: Memory at stake, offer: has(it.state.fades_to) }
    checks:
      roll: { check: action, with: { trait: highest(traits) } }
    requires:
      down: { rule: derived.incapacitated, message: "{name} is not incapacitated." }
      memory:
        rule: has(input.memory.state.fades_to)
        field: memory
        message: That Memory is already Shattered. Name another.
    effects:
      - set: memories[input.memory].state
        value: input.memory.state.fades_to ?? input.memory.state
        when: roll.outcome.hit
      - set: psyche
        value: max(0, psyche - settings.fall_psyche)
        when: roll.outcome.full
      - set: hunger
        value: settings.max_hunger - settings.waking_steps
        when: hunger >= settings.max_hunger
        house: [value]
      - set: wounds
        value: settings.max_wounds - settings.waking_steps
        when: wounds >= settings.max_wounds
        house: [value]
    summary: 'Woke, and the Memory {if(roll.outcome.hit, "Faded", "held")}'

  comforting_lie:
    label: Tell yourself a Comforting Lie
    description: It takes a Shattered Memory's place. It cannot be drawn on, and it can Fade and Shatter too.
    open: true
    house: [description]
    input:
      memory: { type: entry, list: memories, label: Shattered Memory, offer: it.state == "shattered" }
      text: { type: text, label: The Lie, max_length: 500 }
    requires:
      awake: *awake
      shattered:
        rule: any(memories, one => one.state == "shattered") and input.memory.state == "shattered"
        field: memory
        message: Only a Shattered Memory can give way to a Lie.
      psyche:
        rule: psyche >= settings.lie_psyche
        message: A Lie takes {settings.lie_psyche} Psyche, and {name} has {psyche}.
        house: [rule]
    effects:
      - { add: psyche, value: -settings.lie_psyche }
      - set: memories[input.memory]
        value: { text: input.text, state: intact, lie: true }
    summary: Replaced a Shattered Memory with a Comforting Lie

  downtime:
    label: Spend Downtime
    open: true
    input:
      option: { type: choice, table: downtime_options, label: Option }
    values:
      indulges: input.option == "vice"
      restored: if(indulges, settings.vice_psyche, input.option == "virtue", settings.virtue_psyche, 0)
    checks:
      roll: { <<: *hunger_roll, when: indulges and hunger > 0 }
    requires:
      awake: *awake
      open: { rule: downtime, message: "{name} has no Downtime to spend until the Referee begins the next." }
      wounded:
        rule: input.option.wounds >= 0 or wounds > 0
        field: option
        message: "{name} has no Wound to mend."
      told: { rule: not (indulges and harm_untold), field: option, message: *untold, house: [rule] }
    effects:
      - { set: downtime, value: false }
      - set: hunger
        value: clamp(hunger + input.option.hunger, 0, settings.max_hunger)
      - set: wounds
        value: clamp(wounds + input.option.wounds, 0, settings.max_wounds)
      - set: psyche
        value: min(settings.max_psyche, psyche + restored)
      - *harm
    summary: "Downtime: {input.option}"

  suffer:
    label: Deal harm
    description: For what a Clot or a failure costs.
    by: staff
    open: true
    input:
      wounds: { type: number, label: Wounds gained, default: 0 }
      hunger: { type: number, label: Hunger gained, default: 0 }
      psyche: { type: number, label: Psyche lost, default: 0 }
    requires:
      something:
        rule: input.wounds + input.hunger + input.psyche > 0
        field: wounds
        message: Give some Wounds, Hunger or lost Psyche.
    effects:
      - set: wounds
        value: min(settings.max_wounds, wounds + input.wounds)
      - set: hunger
        value: min(settings.max_hunger, hunger + input.hunger)
      - set: psyche
        value: max(0, psyche - input.psyche)
    summary: "Harmed: Wounds +{input.wounds}, Hunger +{input.hunger}, Psyche -{input.psyche}"

  begin_downtime:
    label: Begin Downtime
    description: Ends its powers, and lets the vampire pick one Downtime option. The end of a Scene does this by itself.
    by: staff
    bulk: true
    effects:
      - { set: downtime, value: true }
      - { each: powers, when: it.active, set: "powers[it].active", value: false }
    summary: Downtime began

  end_night:
    label: End the Night
    description: Hunger grows, and a Memory can be drawn on again.
    by: staff
    bulk: true
    input:
      night:
        type: number
        label: Number of the Night
        description: Count the game sessions. Each Night ends only once for a vampire.
        min: 1
    requires:
      once:
        rule: input.night > last_night
        field: night
        message: Night {last_night} has already ended for {name}.
    effects:
      - set: hunger
        value: min(settings.max_hunger, hunger + settings.night_hunger + if(pack.derived.hunted ?? false, settings.hunted_hunger, 0))
      - { set: memory_drawn, value: false }
      - { set: last_night, value: input.night }
    summary: Night {input.night} ended
