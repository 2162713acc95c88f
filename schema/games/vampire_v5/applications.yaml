# yaml-language-server: $schema=../../../generated/vampire_v5/applications.schema.json
applications:
  character:
    label: Character
    description: Bring a new vampire into the chronicle.
    input:
      context:
        type: text
        label: Notes for the Storyteller
        paragraph: true
        optional: true
        visibility: owner_and_staff
