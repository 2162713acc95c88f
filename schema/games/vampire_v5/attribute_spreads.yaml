# yaml-language-server: $schema=../../../generated/vampire_v5/attribute_spreads.schema.json
attribute_spreads:
  standard: { label: Standard, dots: [4, 3, 3, 3, 2, 2, 2, 2, 1], common: [dots] }
