checks:
  score:
    label: Ability score
    input: {}
    dice:
      pool: { label: Four dice, roll: 4d6, keep_highest: 3 }
    values:
      total: { label: Score, value: sum(pool) }

  test:
    label: Test
    input:
      bonus: { type: number, label: Bonus, min: -20 }
      against: { type: number, label: Against, default: 10 }
      edge: { type: flag, label: With an edge }
    dice:
      die: { label: d20, count: "if(input.edge, 2, 1)", sides: 20, keep_highest: 1 }
    values:
      total:
        label: Total
        terms:
          die: { label: Die, value: sum(die) }
          bonus: { label: Bonus, value: input.bonus }
    outcomes:
      critical: { label: Critical, when: sum(die) == 20 }
      success: { label: Success, when: total >= input.against }
      failure: { label: Failure }

  damage:
    label: Damage
    input:
      amount: { type: text, label: Dice, dice: true }
      doubled: { type: flag, label: Doubled }
    dice:
      harm: { label: Damage dice, roll: input.amount, times: "if(input.doubled, 2, 1)" }
    values:
      total: { label: Damage, value: total(harm) }

  loot:
    label: Loot
    input:
      depth: { type: number, label: Depth, min: 1, max: 5 }
    dice:
      coins: { label: Coins, count: 1, sides: 2 + 2 * input.depth, explodes: 2 + 2 * input.depth }
    values:
      total: { label: Gold found, value: sum(coins) }
    outcomes:
      hoard: { label: A hoard, when: total > 10 }
      purse: { label: A purse }

  lore:
    label: Lore
    input:
      skill: { type: number, label: Skill }
      books: { type: number, label: Bonus dice, min: -2, max: 2, default: 0 }
    dice:
      percent: { label: d100, count: 1, sides: 100, bonus_dice: input.books }
    outcomes:
      known: { label: Known, when: sum(percent) <= input.skill }
      unknown: { label: Unknown }
