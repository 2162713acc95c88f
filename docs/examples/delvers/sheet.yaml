sheet:
  name: { type: text, label: Name, descriptive: true }
  scores:
    type: map
    table: abilities
    label: Scores
    of: { type: number, min: 3, max: 18 }
    rolled: { check: score, value: total }
  weapon: { type: choice, table: weapons, label: Weapon }
  hp: { type: track, label: Hit points, size: 20, start: 20 }
  luck: { type: track, label: Luck, size: 3, start: 3, visibility: owner_and_staff }
  poisoned: { type: flag, label: Poisoned, earned: true }
  spells:
    type: list
    label: Spells
    of:
      type: record
      title: "{name}"
      fields:
        name: { type: text, label: Name }
        spent: { type: flag, label: Spent }
