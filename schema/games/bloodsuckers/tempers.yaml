# yaml-language-server: $schema=../../../generated/bloodsuckers/tempers.schema.json
tempers:
  hottest: { label: Wholly Hot, to: 0, bonus: 2, helps: [instinct] }
  hot: { label: Hot, from: 1, to: 4, bonus: 1, helps: [instinct], house: [bonus] }
  even: { label: Neither Hot nor Cold, from: 5, to: 5, bonus: 0, helps: [] }
  cold: { label: Cold, from: 6, to: 9, bonus: 1, helps: [smarts, proficiency], house: [bonus] }
  coldest: { label: Wholly Cold, from: 10, bonus: 2, helps: [smarts, proficiency] }
