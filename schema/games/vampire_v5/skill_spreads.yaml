# yaml-language-server: $schema=../../../generated/vampire_v5/skill_spreads.schema.json
skill_spreads:
  broad: { label: Broad, dots: [3, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], common: [dots] }
  balanced: { label: Balanced, dots: [3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1], common: [dots] }
  focused: { label: Focused, dots: [4, 3, 3, 3, 2, 2, 2, 1, 1, 1], common: [dots] }
