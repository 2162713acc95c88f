# yaml-language-server: $schema=../../../generated/d20/creation.schema.json
creation:
  scores:
    label: Starting scores
    rule: sorted(scores) == [15, 14, 13, 12, 10, 8]
    field: scores
    message: Place 15, 14, 13, 12, 10 and 8, in any order.
