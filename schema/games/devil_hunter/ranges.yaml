# yaml-language-server: $schema=../../../generated/devil_hunter/ranges.schema.json
ranges:
  engaged: { label: Engaged, description: Within reach, points: 0 }
  close: { label: Close, description: About 3 to 10 m, points: 1 }
  medium: { label: Medium, description: 11 to 30 m, points: 2 }
  long: { label: Long, description: 31 to 100 m, points: 4 }
  extreme: { label: Extreme, description: Past 100 m, points: 7 }
