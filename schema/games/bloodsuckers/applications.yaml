# yaml-language-server: $schema=../../../generated/bloodsuckers/applications.schema.json
applications:
  character:
    label: Character
    description: Bring a new vampire into the pack.
    input:
      context:
        type: text
        label: Notes for the Referee
        paragraph: true
        optional: true
        visibility: owner_and_staff
