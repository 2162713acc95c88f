# yaml-language-server: $schema=../../../generated/bloodsuckers/follow_ups.schema.json
follow_ups:
  draw_on_memory:
    label: Draw on a Memory
    description: Once a Night, after a failure. Your dice are rolled again, and the Difficulties stay.
    moves: [action]
    check: action
    when: not roll.outcome.hit
    reroll: { dice: action_dice, house: [dice] }
    says: How it helps
    input:
      memory: { type: entry, list: memories, label: Memory, offer: it.state.usable and not it.lie }
    requires:
      once:
        rule: not memory_drawn
        message: "{name} has already drawn on a Memory this Night."
      any_left:
        rule: any(memories, memory => memory.state.usable and not memory.lie)
        message: "{name} has no true Memory left to draw on."
    effects:
      - { set: memory_drawn, value: true }
    summary: "Drew on a Memory: {input.memory.text}"
