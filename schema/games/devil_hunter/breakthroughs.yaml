# yaml-language-server: $schema=../../../generated/devil_hunter/breakthroughs.schema.json
breakthroughs:
  zero: { label: "0", strife: 0, stat_ceiling: 39, stat_cost: 1, house: [stat_ceiling, stat_cost] }
  i: { label: I, strife: 5, stat_ceiling: 49, stat_cost: 2, house: [stat_cost] }
  ii: { label: II, strife: 15, stat_ceiling: 59, stat_cost: 3, house: [stat_cost] }
  iii: { label: III, strife: 30, stat_ceiling: 69, stat_cost: 4, house: [stat_cost] }
  iv: { label: IV, strife: 50, stat_ceiling: 100, stat_cost: 5, house: [stat_cost] }
