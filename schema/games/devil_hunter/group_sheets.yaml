# yaml-language-server: $schema=../../../generated/devil_hunter/group_sheets.schema.json
group_sheets:
  squad:
    label: Squad
    description: Hunters who work together, with an armory and an Infirmary of their own.
    most_members: 8
    house: [description, most_members, roles, sheet, currencies, purchases, moves, schedule]
    roles:
      captain: { label: Captain, spends: true, invites: true }
      quartermaster: { label: Quartermaster, spends: true }
      hunter: { label: Hunter, sees: true }

    sheet:
      name: { type: text, label: Name, section: Identity, max_length: 80, descriptive: true }
      about: &story { type: text, label: About, section: Identity, paragraph: true, optional: true, descriptive: true }
      plans: { <<: *story, label: Plans, visibility: owner_and_staff }
      infirmary:
        type: number
        label: Infirmary
        description: Each level takes a day off the time that a member's injuries need before a rest.
        section: Standing
        max: 3
        display: dots
        default: 0
        earned: true
      attention:
        type: track
        label: Attention
        description: When it is full, the Devils come to the squad.
        section: Standing
        size: settings.max_attention
        start: 0
      weapons: &stored
        { type: list, label: Weapons, section: Armory, earned: true, of: { type: choice, table: weapons } }
      armor_owned: { <<: *stored, label: Armor, of: { type: choice, table: armor } }
      consumables: { <<: *stored, label: Consumables, of: { type: choice, table: consumables } }
      loot:
        <<: *stored
        label: Loot
        of:
          type: record
          title: "{name}"
          fields:
            name: { type: text, label: Name, max_length: 80 }
            notes: { type: text, label: Notes, paragraph: true, max_length: 2000, optional: true }

    currencies:
      merit: { label: Merit, description: "Paid in events, and spent on the Infirmary." }

    trades:
      fields: { weapons: {}, armor_owned: {}, consumables: {}, loot: {} }

    purchases:
      infirmary:
        label: Infirmary
        description: Raise it by one level.
        cost: { merit: (infirmary + 1) * settings.infirmary_merit }
        effects:
          - { add: infirmary, value: 1 }
        summary: Infirmary to {infirmary + 1}

    moves:
      lie_low:
        label: Lie low
        description: The squad spends 1 Merit to lose 1 Attention.
        requires:
          watched: { rule: attention > 0, message: "Nothing is watching {name}." }
        cost: { merit: 1 }
        effects:
          - { add: attention, value: -1 }
        summary: Lay low
      fade:
        label: Attention fades
        by: staff
        effects:
          - { add: attention, value: -1, when: attention > 0 }
        summary: Attention faded

    schedule:
      fade: { label: Attention fades, every: week, move: fade }

    outcomes:
      attention:
        label: Attention
        input:
          amount: { type: number, label: Attention gained, min: 1 }
        effects:
          - { set: attention, value: "min(settings.max_attention, attention + input.amount)" }
        summary: Drew attention
      consumables:
        label: Consumables
        many: true
        input:
          consumable: { type: choice, table: consumables, label: Consumable }
        effects:
          - { append: consumables, value: input.consumable }
        summary: "{input.consumable}"

    corrections:
      correct_standing:
        label: Correct the Infirmary or Attention
        input:
          infirmary: { type: number, label: Infirmary, optional: true }
          attention: { type: number, label: Attention, optional: true }
        effects:
          - { set: infirmary, value: input.infirmary ?? 0, when: has(input.infirmary) }
          - { set: attention, value: input.attention ?? 0, when: has(input.attention) }
        summary: Standing corrected
      grant_item:
        label: Grant an item
        input:
          item: { type: choice, table: items, label: Item }
        effects:
          - { append: weapons, value: "tables.weapons[input.item.id]" }
          - { append: armor_owned, value: "tables.armor[input.item.id]" }
        summary: "{input.item} granted"
      remove_item:
        label: Remove an item
        input:
          item:
            type: choice
            table: items
            label: Item
            offer: any(weapons, weapon => weapon.id == it.id) or any(armor_owned, piece => piece.id == it.id)
        effects:
          - { remove: weapons, value: "first(weapons, weapon => weapon.id == input.item.id)" }
          - { remove: armor_owned, value: "first(armor_owned, piece => piece.id == input.item.id)" }
        summary: "{input.item} removed"
      grant_consumable:
        label: Grant a consumable
        input: &consumable
          consumable: { type: choice, table: consumables, label: Consumable }
        effects:
          - { append: consumables, value: input.consumable }
        summary: "{input.consumable} granted"
      remove_consumable:
        label: Remove a consumable
        input: *consumable
        effects:
          - { remove: consumables, value: input.consumable, when: input.consumable in consumables }
        summary: "{input.consumable} removed"
      grant_loot:
        label: Grant loot
        input: &loot
          name: { type: text, label: Name, max_length: 80 }
          notes: { type: text, label: Notes, paragraph: true, max_length: 2000, optional: true }
        effects:
          - { append: loot, value: &found { name: input.name, notes: input.notes } }
        summary: Loot granted
      correct_loot:
        label: Correct loot
        input:
          loot: { type: entry, list: loot, label: Loot }
          <<: *loot
        effects:
          - { set: "loot[input.loot]", value: *found }
        summary: Loot corrected
      remove_loot:
        label: Remove loot
        input:
          loot: { type: entry, list: loot, label: Loot }
        effects:
          - { remove: loot, value: input.loot }
        summary: Loot removed
