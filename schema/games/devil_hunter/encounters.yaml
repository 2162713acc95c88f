# yaml-language-server: $schema=../../../generated/devil_hunter/encounters.schema.json
# How a fight runs. What can be done in one is in the encounters.*.yaml files beside this.
encounters:
  label: Fights
  description: >-
    Fighters take turns by initiative. Those who name the same side are allies, and anyone can be
    attacked.
  least_actors: 2
  typed_sides: true
  moves: []

  fields:
    stamina:
      type: track
      size: derived.max_stamina
      default: derived.max_stamina
      visibility: owner_and_staff
    band: { type: choice, table: ranges, label: Range band, default: engaged, asked: true }
    initiative: { type: number, min: -1000, default: 0, visibility: owner_and_staff }
    initiative_modifier:
      { type: number, label: Initiative modifier, min: -100, max: 100, default: 0, asked: true, staff: true }

  turns:
    order: initiative
    by: [initiative, stats.agi]
    budgets:
      actions: { table: action_types, amount: it.per_round }
      reaction: { renews: round, any_time: true }

  moments:
    joins:
      - roll: initiative
        with:
          actor: { stats: stats, skills: skills, stamina: revealed(stamina) }
          modifier: initiative_modifier
        say: "{me} rolls Initiative[: *{initiative.total}*]."
        kind: initiative
      - { set: initiative, value: initiative.total }
    turn_starts:
      - do: lose_major_if_stunned

  positions: band
  bars: {}
  gauges:
    wounds:
      label: Wounds
      kind: harm
      value: wound_load
      max: derived.wound_capacity
      word: derived.health
    stamina:
      label: Stamina
      kind: resource
      value: stamina
      max: derived.max_stamina
      word: tiredness.label ?? "Fresh"
    blood:
      label: Blood
      kind: resource
      value: blood
      max: derived.max_blood
      word: derived.blood_level
  facts:
    holds: { label: Holds, text: "[{held}]" }
    # The log tells everyone of an NPC's injuries, so its card may as well.
    injuries: { label: Injuries, text: "[{if(npc, revealed(injuries), none)}][{if(npc, none, injuries)}]" }
    standing_order: { label: When attacked, text: "[{standing_order}]" }

  # At a risk without lasting harm, only new injuries reach a sheet.
  harm: { injuries: more }
  dated: { injuries: day }
