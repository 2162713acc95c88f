# yaml-language-server: $schema=../../../generated/bloodsuckers/group_sheets.schema.json
group_sheets:
  pack:
    label: Pack
    description: Vampires who share a lair, and the suspicion that they draw.
    house: [description, roles, sheet, derived, moves]
    roles:
      packmate: { label: Packmate, spends: true, invites: true }

    sheet:
      name: { type: text, label: Name, max_length: 80, descriptive: true }
      about: &story { type: text, label: About, paragraph: true, optional: true, descriptive: true }
      lair: { <<: *story, label: Lair, visibility: owner_and_staff }
      suspicion: { type: track, label: Suspicion, size: settings.max_suspicion, start: 0 }

    derived:
      hunted:
        label: Hunted
        description: A hunted pack feeds badly, so each Night leaves its vampires hungrier.
        value: suspicion >= settings.max_suspicion

    moves:
      suspicion:
        label: Change Suspicion
        by: staff
        input:
          amount: { type: number, label: By, description: Below 0 lowers it., min: -10, max: 10 }
        effects:
          - { set: suspicion, value: "clamp(suspicion + input.amount, 0, settings.max_suspicion)" }
        summary: Suspicion {signed(input.amount)}

    corrections:
      correct_suspicion:
        label: Correct Suspicion
        input:
          value: { type: number, label: Should be }
        requires:
          highest:
            rule: input.value <= settings.max_suspicion
            field: value
            message: Suspicion stops at {settings.max_suspicion}.
        effects:
          - { set: suspicion, value: input.value }
        summary: Suspicion corrected to {input.value}
