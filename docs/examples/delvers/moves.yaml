moves:
  test:
    label: Test an ability
    open: true
    input:
      ability: { type: choice, table: abilities, label: Ability }
      against: { type: number, label: Against, default: 10 }
    checks:
      roll: { check: test, with: { bonus: "derived.modifiers[input.ability]", against: input.against } }
    summary: "{input.ability}: {roll.outcome}"

  loot:
    label: Hand out loot
    by: staff
    input:
      depth: { type: number, label: Depth, min: 1, max: 5 }
    checks:
      roll: { check: loot, with: { depth: input.depth } }
    rewards: { gold: roll.total }
    summary: Found {roll.total} Gold

  rest:
    label: Rest
    by: staff
    bulk: true
    effects:
      - { set: hp, value: 20 }
      - { set: poisoned, value: false }
      - { each: spells, when: it.spent, set: "spells[it].spent", value: false }
    summary: Rested
