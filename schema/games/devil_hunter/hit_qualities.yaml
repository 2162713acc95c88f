# yaml-language-server: $schema=../../../generated/devil_hunter/hit_qualities.schema.json
hit_qualities:
  miss: { label: Miss, to: -1, hits: false, impact: 0, house: [to, impact] }
  grazing: { label: Grazing, from: 0, to: 1, impact: 1, house: [from, to, impact] }
  clean: { label: Clean, from: 2, to: 5, impact: 4, house: [from, to, impact] }
  heavy: { label: Heavy, from: 6, to: 10, impact: 8, house: [from, to, impact] }
  decisive: { label: Decisive, from: 11, to: 15, impact: 12, house: [from, to, impact] }
  overwhelming: { label: Overwhelming, from: 16, impact: 18, house: [from, impact] }
