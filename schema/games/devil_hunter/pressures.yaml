# yaml-language-server: $schema=../../../generated/devil_hunter/pressures.schema.json
pressures:
  disturbing: { label: Disturbing, target: 25 }
  terrifying: { label: Terrifying, target: 35 }
  horrific: { label: Horrific, target: 45 }
  catastrophic: { label: Catastrophic, target: 55 }
  primal: { label: Primal, target: 65 }
