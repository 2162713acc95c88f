# yaml-language-server: $schema=../../../generated/devil_hunter/fear_results.schema.json
fear_results:
  steady: { label: Steady, to: 0 }
  shaken: { label: Shaken, from: 1, to: 5, condition: shaken }
  frightened: { label: Frightened, from: 6, to: 10, condition: frightened }
  panicked: { label: Panicked, from: 11, condition: panicked }
