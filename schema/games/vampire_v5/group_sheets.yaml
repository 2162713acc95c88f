# yaml-language-server: $schema=../../../generated/vampire_v5/group_sheets.schema.json
group_sheets:
  coterie:
    label: Coterie
    description: Vampires who share Advantages, and buy more with the coterie's own XP.
    house: [description, roles, currencies, creation]
    roles:
      speaker: { label: Speaker, spends: true, invites: true }
      member: { label: Member, sees: true }

    sheet:
      name: { type: text, label: Name, section: Identity, max_length: 80, descriptive: true }
      about: &story { type: text, label: About, section: Identity, paragraph: true, optional: true, descriptive: true }
      secrets: { <<: *story, label: Secrets, visibility: owner_and_staff }
      advantages: &rated
        type: list
        label: Advantages
        section: Shared
        of:
          type: record
          title: "{name}"
          fields:
            name: &trait { type: text, label: Name, max_length: 80 }
            dots: &dots { type: number, label: Dots, min: 1, max: 5, display: dots }
      flaws: { <<: *rated, label: Flaws }

    currencies:
      xp: { label: XP, description: Paid to the coterie in events of its own. }

    creation:
      advantages:
        label: Advantage dots
        spent: sum(advantages, advantage => advantage.dots)
        limit: settings.coterie_dots
        field: advantages
        message: A new coterie has up to {settings.coterie_dots} dots of Advantages.

    purchases:
      advantage:
        label: Another dot of an Advantage
        input:
          target: { type: entry, list: advantages, label: Advantage }
        checks: &price
          price: { check: price, with: { purchase: advantage } }
        cost: &xp { xp: price.cost }
        effects:
          - { add: "advantages[input.target].dots", value: 1 }
        summary: "{input.target.name} to {input.target.dots + 1}"
      new_advantage:
        label: A new Advantage
        input: { name: *trait }
        checks: *price
        cost: *xp
        effects:
          - { append: advantages, value: { name: input.name, dots: 1 } }
        summary: "New Advantage: {input.name}"

    corrections:
      grant_advantage:
        label: Grant an Advantage
        input: &named { name: *trait, dots: *dots }
        effects:
          - { append: advantages, value: &entry { name: input.name, dots: input.dots } }
        summary: "Advantage granted: {input.name}"
      correct_advantage:
        label: Correct an Advantage
        input:
          advantage: { type: entry, list: advantages, label: Advantage }
          <<: *named
        effects:
          - { set: "advantages[input.advantage]", value: *entry }
        summary: "Advantage corrected: {input.name}"
      remove_advantage:
        label: Remove an Advantage
        input:
          advantage: { type: entry, list: advantages, label: Advantage }
        effects:
          - { remove: advantages, value: input.advantage }
        summary: "Advantage removed: {input.advantage.name}"
      add_flaw:
        label: Add a Flaw
        input: *named
        effects:
          - { append: flaws, value: *entry }
        summary: "Flaw added: {input.name}"
      correct_flaw:
        label: Correct a Flaw
        input:
          flaw: { type: entry, list: flaws, label: Flaw }
          <<: *named
        effects:
          - { set: "flaws[input.flaw]", value: *entry }
        summary: "Flaw corrected: {input.name}"
      remove_flaw:
        label: Remove a Flaw
        input:
          flaw: { type: entry, list: flaws, label: Flaw }
        effects:
          - { remove: flaws, value: input.flaw }
        summary: "Flaw removed: {input.flaw.name}"
