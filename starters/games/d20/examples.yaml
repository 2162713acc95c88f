# yaml-language-server: $schema=../../../generated/d20/examples.schema.json
examples:
  fair_test:
    label: A modifier of +2, against 12
    check: test
    input: { bonus: 2, against: 12, dice: [10] }
    result: { total: 12, outcome: success }
