# yaml-language-server: $schema=../../../generated/devil_hunter/blood_levels.schema.json
blood_levels:
  drained: { label: Drained, to: 0, house: [to] }
  thirsty: { label: Thirsty, from: 1, to: 50, house: [from, to] }
  fed: { label: Fed, from: 51, house: [from] }
