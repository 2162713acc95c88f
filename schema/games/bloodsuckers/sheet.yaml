# yaml-language-server: $schema=../../../generated/bloodsuckers/sheet.schema.json
sheet:
  name: { type: text, label: Name, section: Identity, max_length: 80, descriptive: true }
  virtue: { type: text, label: Virtue, section: Identity, descriptive: true }
  vice: { type: text, label: Vice, section: Identity, descriptive: true }

  traits:
    type: map
    table: traits
    label: Traits
    section: Traits and Skills
    of: { type: number, min: 1, max: 10 }
  skills:
    type: list
    label: Skills
    description: Name them yourself.
    section: Traits and Skills
    house: [of]
    of:
      type: record
      title: "{name} +{bonus}"
      fields:
        name: { type: text, label: Name, max_length: 80 }
        kind: { type: choice, table: skill_kinds, label: Kind }
        bonus: { type: number, label: Bonus, min: 1, max: 10 }
  powers:
    type: list
    label: Powers
    description: Name up to two. Each helps one kind of action, for a Scene at a time.
    section: Traits and Skills
    max: 2
    house: [max, of]
    of:
      type: record
      title: "{name}"
      fields:
        name: { type: text, label: Name, max_length: 80 }
        kind: { type: choice, table: skill_kinds, label: Helps }
        active: { type: flag, label: Active, default: false, earned: true }

  psyche:
    { type: track, label: Psyche, section: Condition, size: settings.max_psyche, start: settings.starting_psyche }
  hunger:
    { type: track, label: Hunger, section: Condition, size: settings.max_hunger, start: settings.starting_hunger }
  wounds: { type: track, label: Wounds, section: Condition, size: settings.max_wounds, start: 0 }

  memories:
    type: list
    label: Memories
    description: What you still remember of being alive.
    section: Memories
    min: 3
    max: 3
    of:
      type: record
      title: "{text}"
      fields:
        text: { type: text, label: Memory, max_length: 500 }
        state: { type: choice, table: memory_states, label: State, default: intact, earned: true }
        lie: { type: flag, label: A Comforting Lie, default: false, earned: true }

  memory_drawn: &mark
    { type: flag, label: Has drawn on a Memory this Night, section: The Night, default: false, earned: true }
  downtime: { <<: *mark, label: Has a Downtime choice to make }
  harm_untold: { <<: *mark, label: Has yet to say whom its Vice hurt }
  last_night: { type: number, label: Last Night ended, section: The Night, default: 0, earned: true }

  background: &story
    { type: text, label: Background, section: Story, paragraph: true, optional: true, descriptive: true }
  private_background:
    <<: *story
    label: Private background
    visibility: owner_and_staff
  harms:
    type: list
    label: Those your Vice has hurt
    section: Story
    earned: true
    of:
      type: record
      title: "{text}"
      fields:
        text: { type: text, label: Who and how, paragraph: true, max_length: 2000 }
  epilogue: { <<: *story, label: Epilogue, description: Written when the soul is lost., earned: true }
