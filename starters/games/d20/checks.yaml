# yaml-language-server: $schema=../../../generated/d20/checks.schema.json
checks:
  test:
    label: Test
    input:
      bonus: { type: number, label: Bonus, min: -20 }
      against: { type: number, label: Against, default: 10 }
    dice:
      die: { label: d20, roll: 1d20 }
    values:
      total:
        label: Total
        terms:
          die: { label: Die, value: sum(die) }
          bonus: { label: Bonus, value: input.bonus }
    outcomes:
      critical: { label: Critical, when: sum(die) == 20 }
      success: { label: Success, when: total >= input.against and sum(die) > 1 }
      failure: { label: Failure }

  amount:
    label: Amount
    input:
      size: { type: text, label: Dice, dice: true }
      bonus: { type: number, label: Bonus, min: -20, default: 0 }
      doubled: { type: flag, label: Doubled }
    dice:
      rolled: { label: Dice, roll: input.size, times: "if(input.doubled, 2, 1)" }
    values:
      total: { label: Total, value: "max(1, total(rolled) + input.bonus)" }
