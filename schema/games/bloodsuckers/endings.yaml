# yaml-language-server: $schema=../../../generated/bloodsuckers/endings.schema.json
endings:
  soul_lost:
    label: Soul lost
    description: Every Memory is Shattered, and nothing human is left. Write the epilogue.
    when: all(memories, memory => memory.state == "shattered")
    status: dead
