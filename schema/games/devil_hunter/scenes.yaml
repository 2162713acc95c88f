# yaml-language-server: $schema=../../../generated/devil_hunter/scenes.schema.json
scenes:
  currency: dp
  reward: 1
  weekly_cap: 3
  min_summary: 100
  min_owners: 2
  within_days: 14
  house: [min_summary, within_days]
