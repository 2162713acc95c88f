# yaml-language-server: $schema=../../../generated/d20/levels.schema.json
levels:
  first: { label: "1", xp: 0, training: 2, slots: 2 }
  second: { label: "2", xp: 100, training: 2, slots: 3 }
  third: { label: "3", xp: 300, training: 3, slots: 4 }
  fourth: { label: "4", xp: 600, training: 3, slots: 5 }
  fifth: { label: "5", xp: 1000, training: 4, slots: 6 }
