# yaml-language-server: $schema=../../../generated/bloodsuckers/tables.schema.json
tables:
  traits:
    label: Traits
    topic: Characters

  skill_kinds:
    label: Kinds of Skill
    topic: Characters

  spreads:
    label: Starting ratings
    topic: Characters
    required: [traits, skills]
    columns:
      ratings: { type: list, label: In any order, of: { type: number, min: 1 } }

  tempers:
    label: Hot and Cold Blood
    topic: Rolls
    description: Found from Psyche.
    bands: true
    columns:
      bonus: { type: number, label: Modifier }
      helps: { type: list, label: Applies to, unique: true, of: { type: choice, table: skill_kinds } }

  degrees:
    label: Degrees
    topic: Rolls
    description: Found from steps. Reaching one Difficulty is a step, beating both is two, and each Burn adds one.
    bands: true
    columns:
      hit: { type: flag, label: Succeeds, default: false }
      full: { type: flag, label: Full Hit or better, default: false }
      clot: { type: flag, label: Brings a Clot, default: false }
      advantage: { type: flag, label: Brings an Advantage, default: false }

  memory_states:
    label: Memories
    topic: Characters
    required: [intact, shattered]
    columns:
      fades_to: { type: choice, table: memory_states, label: Fades to, optional: true }
      usable: { type: flag, label: Can be drawn on, default: false }

  downtime_options:
    label: Downtime
    topic: Scenes
    description: Between Scenes, each vampire picks one.
    required: [virtue, vice]
    columns:
      hunger: { type: number, label: Hunger, min: -100, default: 0 }
      wounds: { type: number, label: Wounds, min: -100, default: 0 }

  risks:
    label: Kinds of Scene
    topic: Scenes
    columns:
      injuries: { type: flag, label: What happens lasts, default: false }
      staff_only: { type: flag, label: Only staff open one, default: false }
