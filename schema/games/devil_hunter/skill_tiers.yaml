# yaml-language-server: $schema=../../../generated/devil_hunter/skill_tiers.schema.json
skill_tiers:
  trained: { label: Trained, cost: 2, bonus: 3, breakthrough: 0 }
  specialist: { label: Specialist, cost: 4, bonus: 6, breakthrough: 0 }
  expert: { label: Expert, cost: 7, bonus: 9, breakthrough: 1 }
  master: { label: Master, cost: 12, bonus: 12, breakthrough: 2 }
  legendary: { label: Legendary, cost: 20, bonus: 15, breakthrough: 3 }
