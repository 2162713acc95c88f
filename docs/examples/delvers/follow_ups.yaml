follow_ups:
  try_again:
    label: Try again
    moves: [test]
    check: test
    when: roll.outcome == "failure"
    reroll: {}
    requires:
      luck: { rule: luck >= 2, message: This takes 2 Luck. }
    effects:
      - { add: luck, value: -2 }

  nudge:
    label: Spend Luck
    moves: [test]
    check: test
    when: roll.outcome == "failure"
    input:
      points: { type: number, label: Luck to spend, min: 1 }
    requires:
      luck: { rule: luck >= input.points, message: "{name} has only {luck} Luck." }
    adds: { bonus: input.points }
    effects:
      - { add: luck, value: -input.points }
