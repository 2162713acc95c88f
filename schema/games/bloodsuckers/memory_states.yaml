# yaml-language-server: $schema=../../../generated/bloodsuckers/memory_states.schema.json
memory_states:
  intact: { label: Intact, fades_to: faded, usable: true }
  faded: { label: Faded, fades_to: shattered, usable: true, house: [usable] }
  shattered: { label: Shattered }
