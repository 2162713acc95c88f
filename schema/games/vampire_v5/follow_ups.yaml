# yaml-language-server: $schema=../../../generated/vampire_v5/follow_ups.schema.json
follow_ups:
  willpower_reroll: &reroll
    label: Re-roll with Willpower
    description: Once a roll, and never Hunger dice. The new faces replace the old.
    moves: [test, frenzy]
    check: test
    reroll: { dice: regular, most: settings.reroll_dice }
    common: [reroll]
    checks:
      spent:
        check: damage
        with:
          size: derived.willpower
          superficial: willpower.superficial
          aggravated: willpower.aggravated
          amount: settings.willpower_cost
          type: superficial
          unhalved: true
    requires:
      willpower:
        rule: willpower.aggravated < derived.willpower
        message: "{name} has no Willpower left to spend."
        house: [rule]
    effects:
      - { set: willpower.superficial, value: spent.superficial }
      - { set: willpower.aggravated, value: spent.aggravated }
    summary: Spent Willpower on a re-roll

  contest_reroll: { <<: *reroll, moves: [contest], check: contest }

  settle_contest:
    label: Settle the contest
    description: More successes wins, and the acting character wins a tie. No re-roll follows this.
    moves: [contest]
    check: contest
    by: staff
    closes: true
    input:
      successes: { type: number, label: Successes that the opponent rolled, optional: true }
      half_of: { type: number, label: Or the pool of an SPC who takes half, min: 1, optional: true }
      resisting: { type: flag, label: The opponent is the acting character, default: false }
    values:
      opposed: input.successes ?? floor((input.half_of ?? 0) / 2)
      lead: roll.successes - opposed
      won: lead > 0 or (lead == 0 and not input.resisting)
    requires:
      opponent:
        rule: has(input.successes) != has(input.half_of)
        field: successes
        message: Give either the opponent's successes or the pool that it halves.
    summary: >-
      {if(won, "Won", "Lost")} the contest, {roll.successes} to {opposed}:
      {if(won, roll.if_won, roll.if_lost)}

  offer_cost:
    label: Offer a win at a cost
    description: For a loss with at least one success. Anyone may then suggest another cost.
    moves: [test]
    check: test
    when: roll.win_at_a_cost
    by: staff
    says: The cost, or what it might be
    summary: Offered a win at a cost

  suggest_cost:
    label: Suggest a cost
    moves: [test]
    check: test
    by: anyone
    after: offer_cost
    repeats: true
    says: The cost
    summary: A cost is suggested

  accept_cost:
    label: Win at a cost
    moves: [test]
    check: test
    after: offer_cost
    closes: true
    says: The cost that you accept
    summary: Won at a cost

  keep_failure:
    label: Keep the failure
    moves: [test]
    check: test
    after: offer_cost
    closes: true
    summary: Kept the failure
