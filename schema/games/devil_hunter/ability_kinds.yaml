# yaml-language-server: $schema=../../../generated/devil_hunter/ability_kinds.schema.json
ability_kinds:
  technique:
    label: Technique
    description: A trained move, paid for with Technique points and then DP.
    stat: str
    strenuous: true
    house: [stat, strenuous]
  devil_power:
    label: Devil Power
    description: Hits with Devil Potency, and is paid for with Devil Power points and then DP.
  contract:
    label: Contract
    description: Hits with its own Contract Potency, and costs whatever the Devil asks.
