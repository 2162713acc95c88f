# yaml-language-server: $schema=../../../generated/devil_hunter/severities.schema.json
severities:
  minor: { label: Minor, from: 1, to: 3, load: 1, blood: 2, rest_days: 2, house: [from, to, rest_days] }
  moderate: { label: Moderate, from: 4, to: 7, load: 2, blood: 4, rest_days: 7, house: [from, to, rest_days] }
  severe: { label: Severe, from: 8, to: 15, load: 4, blood: 8, rest_days: 21, house: [from, to, rest_days] }
  critical: { label: Critical, from: 16, to: 27, load: 7, blood: 15, house: [from, to] }
  mortal: { label: Mortal, from: 28, load: 10, dying: true, incapacitates: true, house: [from, incapacitates] }
