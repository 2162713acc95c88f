# yaml-language-server: $schema=../../../generated/devil_hunter/ranks.schema.json
ranks:
  d: { label: D, technique_budget: 6, devil_power_budget: 8, contract_budget: 7, min_potency: 20, max_potency: 29, breakthrough: 0, house: [breakthrough] }
  c: { label: C, technique_budget: 10, devil_power_budget: 13, contract_budget: 12, min_potency: 30, max_potency: 39, breakthrough: 0, house: [breakthrough] }
  b: { label: B, technique_budget: 15, devil_power_budget: 20, contract_budget: 18, min_potency: 40, max_potency: 49, breakthrough: 1, house: [breakthrough] }
  a: { label: A, technique_budget: 22, devil_power_budget: 30, contract_budget: 27, min_potency: 50, max_potency: 59, breakthrough: 2, house: [breakthrough] }
  s: { label: S, technique_budget: 32, devil_power_budget: 44, contract_budget: 40, min_potency: 60, max_potency: 70, breakthrough: 3, house: [breakthrough] }
