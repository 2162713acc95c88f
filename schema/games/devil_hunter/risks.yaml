# yaml-language-server: $schema=../../../generated/devil_hunter/risks.schema.json
risks:
  narrative:
    label: Narrative
    description: Dice are optional, and harm lasts only if the character's owner agrees to it.
  combat:
    label: Combat
    description: Injuries stay on the sheet afterwards, but everyone survives.
    injuries: true
  lethal: &lethal
    label: Lethal
    description: Characters can die, so each owner must accept that first.
    acknowledgement: true
    injuries: true
    death: true
  event_lethal:
    <<: *lethal
    label: Event Lethal
    description: A Lethal fight that staff open for an announced event.
    staff_only: true
    needs_event: true
