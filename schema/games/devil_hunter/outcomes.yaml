# yaml-language-server: $schema=../../../generated/devil_hunter/outcomes.schema.json
outcomes:
  injuries:
    label: Injuries
    many: true
    input:
      severity: { type: choice, table: severities, label: Severity }
      location: { type: choice, table: locations, label: Location, optional: true }
    effects:
      - append: injuries
        value: { severity: input.severity, location: input.location, day: today }
    summary: "{input.severity} injury"

  items:
    label: Items
    many: true
    input:
      item: { type: choice, table: items, label: Item }
    effects:
      - append: weapons
        value: tables.weapons[input.item.id]
      - append: armor_owned
        value: tables.armor[input.item.id]
    summary: "{input.item}"

  consumables:
    label: Consumables
    many: true
    house: [effects]
    input:
      consumable: { type: choice, table: consumables, label: Consumable }
    effects:
      - { append: consumables, value: input.consumable }
    summary: "{input.consumable}"

  loot:
    label: Loot
    many: true
    house: [effects]
    input:
      name: { type: text, label: Name of the loot, max_length: 80 }
    effects:
      - { append: loot, value: { name: input.name } }
    summary: Named loot

  reputation:
    label: Reputation
    input:
      note: { type: text, label: Reputation note, paragraph: true, max_length: 2000 }
    effects:
      - append: reputation
        value: { note: input.note, day: today }
    summary: A reputation note
