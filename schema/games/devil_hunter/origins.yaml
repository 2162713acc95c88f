# yaml-language-server: $schema=../../../generated/devil_hunter/origins.schema.json
origins:
  human:
    label: Human
    stat_points: 150
    skill_dp: 10
    technique_points: 6
    devil_power_points: 0
    contracts: true
    house: [contracts]
  fiend:
    label: Fiend
    stat_points: 145
    skill_dp: 8
    technique_points: 4
    devil_power_points: 4
    min_potency: 35
    max_potency: 40
    contracts: false
    house: [contracts]
  devil:
    label: Devil
    stat_points: 135
    skill_dp: 6
    technique_points: 0
    devil_power_points: 8
    min_potency: 30
    max_potency: 50
    contracts: false
    house: [contracts]
  hybrid:
    label: Hybrid
    stat_points: 150
    skill_dp: 8
    technique_points: 4
    devil_power_points: 4
    min_potency: 40
    max_potency: 45
    contracts: true
    house: [contracts]
