# yaml-language-server: $schema=../../../generated/vampire_v5/damage_types.schema.json
damage_types:
  superficial: { label: Superficial, symbol: /, divisor: 2 }
  aggravated: { label: Aggravated, symbol: X, divisor: 1 }
